// Model-translated.

import type en from './en.ts';

export default {
  name: 'Reto',
  from: (sender) => `${sender} te reta`,
  goals: {
    sender: (spent) => `Hunde su flota. Para ganar, mejora el par: usa menos de ${spent}.`,
    admiral: (spent) => `El par es del Almirante, la máquina. Para ganar, usa menos de ${spent}.`,
    limit: (spent) => `El par es el límite. Para ganar, hunde la flota en menos de ${spent}.`,
  },
  parSources: { admiral: 'El par es del Almirante', limit: 'El par es el límite de intentos' },
  beatAdmiral: 'Superas al Almirante',
  pastPar: 'Has agotado el par y el reto está perdido. Aún puedes acabar la caza.',
  sendBack: 'Enviar mi caza',
  back: 'Devolver el reto',
  reply: 'La caza de un amigo',
  friend: 'Tu amigo',
} satisfies typeof en;
