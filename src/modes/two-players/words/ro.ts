// Model-translated.
import type en from './en.ts';

export default {
  name: 'Doi jucători',
  about: 'Pe rând, pe acest dispozitiv, cu orice reguli.',
  player: (number) => `Jucătorul ${number}`,
  handover: {
    sideBySide: {
      name: 'Jucați cot la cot',
      about: 'Ambele mări pe ecran, flotele ascunse, fără să-l mai pasați.',
    },
    resume: 'Din mână',
    passTo: (player) => `${player} ia dispozitivul`,
    noPeeking: 'Apasă Gata când doar tu vezi ecranul.',
    ready: 'Gata',
  },
  names: {
    title: 'Jucători',
    labels: ['Primul jucător', 'Al doilea jucător'],
    done: 'Gata',
  },
} satisfies typeof en;
