export default {
  name: 'Two players',
  about: 'Take turns on this device, under any rules.',
  player: (number: number): string => `Player ${number}`,
  handover: {
    sideBySide: {
      name: 'Play side by side',
      about: 'Both targets on screen, fleets hidden, no more passing.',
    },
    resume: 'Hand-overs',
    passTo: (player: string): string => `Pass the device to ${player}`,
    noPeeking: 'Press Ready when only you can see the screen.',
    ready: 'Ready',
  },
  names: {
    title: 'Players',
    labels: ['First player', 'Second player'],
    done: 'Done',
  },
};
