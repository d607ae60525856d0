// Model-translated.
import { shots } from '../../i18n/ro/counts.ts';
import type en from './en.ts';

export default {
  name: 'Provocare',
  somebody: 'Un prieten',
  from: (sender) => `${sender} te provoacă`,
  goal: (par) => `Scufundă flota ascunsă. Ținta de întrecut e de ${shots(par)}.`,
  sendBack: 'Trimite înapoi',
  back: 'Provoacă și tu',
  reply: 'Vânătoarea unui prieten',
  friend: 'Prietenul tău',
} satisfies typeof en;
