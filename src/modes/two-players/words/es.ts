// Model-translated.
import type en from './en.ts';

export default {
  name: 'Dos jugadores',
  about: 'Por turnos en este dispositivo, con cualquier regla.',
  player: (number) => `Jugador ${number}`,
  handover: {
    sideBySide: {
      name: 'Jugar codo con codo',
      about: 'Los dos mares a la vista, flotas ocultas, sin pasarlo más.',
    },
    resume: 'Pasarlo',
    passTo: (player) => `${player} toma el dispositivo`,
    noPeeking: 'Pulsa Listo cuando solo tú veas la pantalla.',
    ready: 'Listo',
  },
  names: {
    title: 'Jugadores',
    labels: ['Primer jugador', 'Segundo jugador'],
    done: 'Hecho',
  },
} satisfies typeof en;
