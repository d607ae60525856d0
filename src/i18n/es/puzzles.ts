import type { puzzles as english } from '../en/puzzles.ts';

export const puzzles: typeof english = {
  rules: {
    tip: 'Toca un número para ver su anillo. Mantén una casilla para marcarla.',
    sonar: 'Un fallo da los pasos al barco más cercano.',
    submarines: 'Rojo es tocado. Los 4 submarinos no se tocan.',
    apart: 'Los barcos no se tocan, ni por las esquinas.',
    touching: 'Los barcos son rectos y pueden tocarse.',
  },
  almanac: {
    calendar: 'Fechas',
    about:
      'Elige un día pasado para jugarlo. Un día perdido no cuenta para la racha. Las cifras son disparos sobre o bajo el par, con * si hubo pistas.',
    earlier: 'Mes anterior',
    later: 'Mes siguiente',
    week: 'Los últimos siete días',
    today: 'hoy',
    late: 'jugado después',
    played: 'jugado',
    unplayed: 'sin jugar',
    bands: ['Bajo par', 'En el par', '1–2 más', '3–5 más', '6+ más'],
    nextIn: (hours, minutes) => `Próximo en ${hours} h ${minutes} min`,
    waiting: 'Te espera el de hoy',
  },
  film: {
    title: 'La caza de un amigo',
    hunting: (hunter) => `${hunter} busca tu flota`,
    toBeat: (spent) => `Gana con menos de ${spent}.`,
    wins: (winner) => `${winner} gana`,
    youWin: 'Ganas tú',
    draw: 'Empate',
    sunk: (spent, par) => `Hundió la flota en ${spent}, con un par de ${par}.`,
    escaped: 'Tu flota se escapó.',
    skip: 'Saltar',
    replay: 'Repetir',
  },
};
