// Model-translated.
import type en from './en.ts';

export default {
  name: 'Placa LED',
  about: 'Vânează patru submarine',
} satisfies typeof en;
