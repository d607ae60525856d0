// Model-translated.

import type en from './en.ts';

export default {
  name: 'Provocare',
  from: (sender) => `${sender} te provoacă`,
  goal: (spent) => `Scufundă-i flota. Câștigi sub țintă: cu mai puțin de ${spent}.`,
  sendBack: 'Trimite scorul',
  back: 'Provoacă și tu',
  reply: 'Vânătoarea unui prieten',
  friend: 'Prietenul tău',
} satisfies typeof en;
