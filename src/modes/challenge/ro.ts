// Model-translated.
import type en from './en.ts';

export default {
  name: 'Provocare',
  back: 'Provoacă și tu',
  reply: 'Vânătoarea unui prieten',
  friend: 'Prietenul tău',
} satisfies typeof en;
