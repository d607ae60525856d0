export default {
  name: 'LED board',
  about: 'Hunt four submarines',
};
