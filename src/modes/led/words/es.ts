// Model-translated.
import type en from './en.ts';

export default {
  name: 'Placa LED',
  about: 'Caza cuatro submarinos',
} satisfies typeof en;
