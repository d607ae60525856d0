export default {
  name: 'Campaign',
  mission: (number: number): string => `mission ${number}`,
  newcomer: 'New here? Start with mission 1',
  won: 'Missions',
  loading: 'Unrolling the chart…',
  notLoaded: 'The campaign did not load. Check the connection.',
};
