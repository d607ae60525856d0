export default {
  name: 'Challenge',
  back: 'Challenge back',
  reply: 'A friend’s hunt',
  friend: 'Your friend',
};
