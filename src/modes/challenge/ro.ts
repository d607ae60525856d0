// Model-translated.
import { shots } from '../../i18n/ro/counts.ts';
import type en from './en.ts';

export default {
  name: 'Provocare',
  from: (sender) => `${sender} te provoacă`,
  goal: (par) => `Scufundă-i flota. Câștigi sub țintă: cu mai puțin de ${shots(par)}.`,
  sendBack: 'Trimite scorul',
  back: 'Provoacă și tu',
  reply: 'Vânătoarea unui prieten',
  friend: 'Prietenul tău',
} satisfies typeof en;
