export default {
  title: 'Reluare',
  loading: 'Se încarcă…',
  notLoaded: 'Reluarea nu s-a încărcat. Prima dată are nevoie de conexiune.',
};
