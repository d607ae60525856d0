export default {
  name: 'Hide a fleet',
  about: 'Place your ships and send a link for a friend to hunt.',
  advice: 'Hide it for a friend to hunt',
  send: 'Share this fleet',
  dare: 'I hid a fleet in Miniflota. Can you find it?',
};
