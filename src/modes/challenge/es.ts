// Model-translated.

import type en from './en.ts';

export default {
  name: 'Reto',
  from: (sender) => `${sender} te reta`,
  goal: (spent) => `Hunde su flota. Para ganar, mejora el par: usa menos de ${spent}.`,
  sendBack: 'Enviar mi caza',
  back: 'Devolver el reto',
  reply: 'La caza de un amigo',
  friend: 'Tu amigo',
} satisfies typeof en;
