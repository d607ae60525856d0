import type english from './en.ts';

export default {
  name: 'Campanie',
  mission: (number) => `misiunea ${number}`,
  newcomer: 'Prima oară? Începe cu misiunea 1',
  next: 'Mai departe',
  ending: 'Spre casă',
  chart: 'Harta',
  again: 'Încă o dată',
  won: 'Misiuni',
  doorway: {
    loading: 'Se desfășoară harta…',
    'not-loaded': 'Campania nu s-a încărcat. Verifică conexiunea.',
  },
} satisfies typeof english;
