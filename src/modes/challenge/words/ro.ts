// Model-translated.

import type en from './en.ts';

export default {
  name: 'Provocare',
  from: (sender) => `${sender} te provoacă`,
  goals: {
    sender: (spent) => `Scufundă-i flota. Câștigi sub țintă: cu mai puțin de ${spent}.`,
    admiral: (spent) => `Ținta e a Amiralului, calculatorul. Câștigi cu mai puțin de ${spent}.`,
    limit: (spent) => `Ținta e limita. Câștigi dacă scufunzi flota cu mai puțin de ${spent}.`,
  },
  parSources: { admiral: 'Ținta e a Amiralului', limit: 'Ținta e limita de încercări' },
  beatAdmiral: 'L-ai întrecut pe Amiral',
  pastPar: 'Ai epuizat ținta, deci ai pierdut. Poți termina totuși vânătoarea.',
  sendBack: 'Trimite scorul',
  back: 'Provoacă și tu',
  reply: 'Vânătoarea unui prieten',
  friend: 'Prietenul tău',
} satisfies typeof en;
