// Model-translated.
import type en from './en.ts';

export default {
  name: 'Clasic',
  about: 'Duel cu calculatorul',
  tryRules: (name) => `Încearcă ${name}`,
} satisfies typeof en;
