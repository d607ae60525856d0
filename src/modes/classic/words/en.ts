export default {
  name: 'Classic',
  about: 'Duel the computer',
  face: { captain: 'Face the Captain', admiral: 'Face the Admiral' },
  tryRules: (name: string): string => `Try ${name}`,
};
