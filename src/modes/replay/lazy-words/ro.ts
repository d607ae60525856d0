export default {
  play: 'Redă',
  pause: 'Pauză',
  turn: 'Tura',
  turnOf: (turn: number, turns: number): string => `${turn} din ${turns}`,
  hunts: (hunter: string): string => `${hunter || 'Un prieten'} vânează flota`,
  newGame: 'Joc nou',
  puzzle: {
    today: 'Aceasta este o reluare a jocului de azi. Joacă-l mai întâi, apoi deschide linkul din nou.',
    tomorrow:
      'Aceasta este o reluare a unui joc al zilei care la tine nu a început. Deschide linkul după ce îl joci.',
    play: 'Joacă-l pe cel de azi',
  },
  reply: {
    hunting: (hunter: string): string => `${hunter} îți vânează flota`,
    toBeat: (spent: string): string => `Câștigă cu mai puțin de ${spent}.`,
    youWin: 'Tu câștigi',
    draw: 'Egalitate',
    sunk: (spent: string, par: number): string => `A scufundat flota din ${spent}, cu ținta ${par}.`,
    escaped: 'Flota ta a scăpat.',
  },
};
