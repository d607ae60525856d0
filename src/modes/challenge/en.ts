export default {
  name: 'Challenge',
  from: (sender: string): string => `${sender} challenges you`,
  goals: {
    sender: (spent: string): string => `Sink their fleet. To win, beat par: take fewer than ${spent}.`,
    admiral: (spent: string): string =>
      `Par is the Admiral’s. To win, sink the fleet in fewer than ${spent}.`,
    limit: (spent: string): string => `Par is the limit. To win, sink the fleet in fewer than ${spent}.`,
  },
  parSources: { admiral: 'The par is the Admiral’s', limit: 'The par is the attempt limit' },
  sendBack: 'Send my result',
  back: 'Challenge back',
  reply: 'A friend’s hunt',
  friend: 'Your friend',
};
