// Model-translated.
import { count, shots } from '../../../i18n/es/counts.ts';
import type en from './en.ts';

export default {
  name: 'Diario',
  puzzle: 'Reto diario',
  past: 'Reto pasado',
  practice: 'Caza de práctica',
  another: 'Otro reto',
  goal: (par) => `Hunde la flota con pocos disparos. El par es ${par}: los que usó el ordenador.`,
  streak: count({ one: '# día seguido', other: '# días seguidos' }),
  late: 'Tarde para la racha',
  streaks: (streak, best) => `Racha diaria: ${streak}. La más larga: ${best}.`,
  result: (date, fired, par) => `Miniflota ${date}: ${shots(fired)}, par ${par}`,
} satisfies typeof en;
