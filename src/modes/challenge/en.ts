import { shots } from '../../i18n/en/counts.ts';

export default {
  name: 'Challenge',
  somebody: 'A friend',
  from: (sender: string): string => `${sender} challenges you`,
  goal: (par: number): string => `Sink the hidden fleet. Par, the mark to beat, is ${shots(par)}.`,
  sendBack: 'Send it back',
  back: 'Challenge back',
  reply: 'A friend’s hunt',
  friend: 'Your friend',
};
