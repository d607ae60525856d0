import type { puzzles as english } from '../en/puzzles.ts';

export const puzzles: typeof english = {
  rules: {
    tip: 'Atinge un număr ca să-i vezi inelul. Ține apăsat pe o căsuță ca s-o marchezi.',
    sonar: 'Ratarea dă pașii la cea mai apropiată navă.',
    submarines: 'Roșu e lovit. Cele 4 submarine nu se ating.',
    apart: 'Navele nu se ating, nici măcar la colțuri.',
    touching: 'Navele sunt drepte și se pot atinge.',
  },
  almanac: {
    calendar: 'Calendar',
    about:
      'Alege o zi trecută ca s-o joci. O zi ratată nu intră în serie. Cifrele sunt trageri peste sau sub țintă, cu * după un indiciu.',
    earlier: 'Luna anterioară',
    later: 'Luna următoare',
    week: 'Ultimele șapte zile',
    today: 'azi',
    late: 'jucat mai târziu',
    played: 'jucat',
    unplayed: 'nejucat',
    bands: ['Sub țintă', 'La țintă', '1–2 peste', '3–5 peste', '6+ peste'],
    nextIn: (hours, minutes) => `Următorul în ${hours} h ${minutes} min`,
    waiting: 'Jocul de azi te așteaptă',
  },
  film: {
    title: 'Vânătoarea unui prieten',
    hunting: (hunter) => `${hunter} îți vânează flota`,
    toBeat: (spent) => `Câștigă cu mai puțin de ${spent}.`,
    wins: (winner) => `${winner} câștigă`,
    youWin: 'Tu câștigi',
    draw: 'Egalitate',
    sunk: (spent, par) => `A scufundat flota din ${spent}, cu ținta ${par}.`,
    escaped: 'Flota ta a scăpat.',
    skip: 'Sari',
    replay: 'Revezi',
  },
};
