// Model-translated.
import { shots } from '../../i18n/es/counts.ts';
import type en from './en.ts';

export default {
  name: 'Reto',
  from: (sender) => `${sender} te reta`,
  goal: (par) => `Hunde su flota. Para ganar, mejora el par: usa menos de ${shots(par)}.`,
  sendBack: 'Enviar mi caza',
  back: 'Devolver el reto',
  reply: 'La caza de un amigo',
  friend: 'Tu amigo',
} satisfies typeof en;
