export default {
  name: 'Challenge',
  from: (sender: string): string => `${sender} challenges you`,
  goal: (spent: string): string => `Sink their fleet. To win, beat par: take fewer than ${spent}.`,
  sendBack: 'Send my result',
  back: 'Challenge back',
  reply: 'A friend’s hunt',
  friend: 'Your friend',
};
