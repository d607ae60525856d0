// Model-translated.
import type en from './en.ts';

export default {
  name: 'Dos jugadores',
  about: 'Por turnos en este dispositivo, con cualquier regla.',
  player: (number) => `Jugador ${number}`,
} satisfies typeof en;
