export default {
  play: 'Reproducir',
  pause: 'Pausa',
  turn: 'Turno',
  turnOf: (turn: number, turns: number): string => `${turn} de ${turns}`,
  hunts: (hunter: string): string => `${hunter || 'Alguien'} busca la flota`,
  newGame: 'Nueva partida',
  puzzle: {
    today: 'Esta es una repetición del reto de hoy. Juégalo tú primero y vuelve a abrir el enlace.',
    tomorrow:
      'Esta es una repetición de un reto que aún no ha empezado donde estás. Abre el enlace cuando lo hayas jugado.',
    play: 'Jugar el de hoy',
  },
  reply: {
    hunting: (hunter: string): string => `${hunter} busca tu flota`,
    toBeat: (spent: string): string => `Gana con menos de ${spent}.`,
    youWin: 'Ganas tú',
    draw: 'Empate',
    sunk: (spent: string, par: number): string => `Hundió la flota en ${spent}, con un par de ${par}.`,
    escaped: 'Tu flota se escapó.',
  },
};
