import { game } from '../../src/i18n/es/game.ts';
import { rules } from '../../src/i18n/es/rules.ts';
import type english from './en.ts';

export default {
  rules,
  friend: 'Tu rival',
  player: game.ending.player,
  notifications: {
    start: (name) => ['Tu turno', `${name} espera tu disparo.`],
    water: (name) => ['Tu turno', `${name} falló.`],
    hit: (name) => ['Tu turno', `${name} tocó un barco tuyo.`],
    sunk: (name) => ['Tu turno', `${name} hundió un barco tuyo.`],
    nudge: (name) => [`${name} te da un toque`, 'Te toca a ti.'],
    joined: (name) => [`${name} se ha unido`, 'Empieza el duelo.'],
    challenge: (name) => [`${name} te reta`, 'Toca para ver las reglas y unirte.'],
    paired: (name) => ['Tu partida del torneo está lista', `Juegas con ${name}. Coloca tu flota.`],
    decided: (name) => ['Tu partida del torneo terminó', `En la sala está el resultado con ${name}.`],
    rematch: (name) => [`${name} pide revancha`, 'Toca para responder.'],
    accepted: (name) => [`${name} aceptó la revancha`, 'Coloca tu flota.'],
    declined: (name) => [`${name} no puede jugar ahora`, 'Rechazó tu reto.'],
    calledOff: (name) => [`${name} anuló la partida`, 'No gana nadie.'],
    won: (name) => ['Victoria', `${name} se rindió.`],
    lost: (name) => ['Derrota', `${name} ganó esta vez. ¿Revancha?`],
  },
} satisfies typeof english;
