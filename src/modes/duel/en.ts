export default {
  name: 'Classic',
  about: 'Duel the computer',
  tryRules: (name: string): string => `Try ${name}`,
};
