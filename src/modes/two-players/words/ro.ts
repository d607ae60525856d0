// Model-translated.
import type en from './en.ts';

export default {
  name: 'Doi jucători',
  about: 'Pe rând, pe acest dispozitiv, cu orice reguli.',
  player: (number) => `Jucătorul ${number}`,
} satisfies typeof en;
