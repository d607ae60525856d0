// Model-translated.
import { shots } from '../../i18n/es/counts.ts';
import type en from './en.ts';

export default {
  name: 'Reto',
  somebody: 'Un amigo',
  from: (sender) => `${sender} te reta`,
  goal: (par) => `Hunde la flota oculta. El par, la marca a batir, es de ${shots(par)}.`,
  sendBack: 'Responder',
  back: 'Devolver el reto',
  reply: 'La caza de un amigo',
  friend: 'Tu amigo',
} satisfies typeof en;
