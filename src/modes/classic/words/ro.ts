// Model-translated.
import type en from './en.ts';

export default {
  name: 'Clasic',
  about: 'Duel cu calculatorul',
  face: { captain: 'Înfruntă Căpitanul', admiral: 'Înfruntă Amiralul' },
  tryRules: (name) => `Încearcă ${name}`,
} satisfies typeof en;
