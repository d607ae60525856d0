/** For use under Vitest's fake timers. */
export const timer = (ms, action) => {
  const id = setTimeout(action, ms);
  return () => clearTimeout(id);
};
