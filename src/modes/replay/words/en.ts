export default {
  title: 'Replay',
  loading: 'Loading…',
  notLoaded: 'The replay did not load. It needs a connection the first time.',
};
