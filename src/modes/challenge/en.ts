import { shots } from '../../i18n/en/counts.ts';

export default {
  name: 'Challenge',
  from: (sender: string): string => `${sender} challenges you`,
  goal: (par: number): string => `Sink their fleet. To win, beat par: take fewer than ${shots(par)}.`,
  sendBack: 'Send my result',
  back: 'Challenge back',
  reply: 'A friend’s hunt',
  friend: 'Your friend',
};
