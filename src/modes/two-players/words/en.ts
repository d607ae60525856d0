export default {
  name: 'Two players',
  about: 'Take turns on this device, under any rules.',
  player: (number: number): string => `Player ${number}`,
};
