// Model-translated.
import type en from './en.ts';

export default {
  name: 'Reto',
  back: 'Devolver el reto',
  reply: 'La caza de un amigo',
  friend: 'Tu amigo',
} satisfies typeof en;
