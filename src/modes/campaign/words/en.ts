export default {
  name: 'Campaign',
  mission: (number: number): string => `mission ${number}`,
  newcomer: 'New here? Start with mission 1',
  next: 'Next mission',
  ending: 'Sail home',
  chart: 'Sea chart',
  again: 'Try again',
  won: 'Missions',
  doorway: {
    loading: 'Unrolling the chart…',
    'not-loaded': 'The campaign did not load. Check the connection.',
  },
};
