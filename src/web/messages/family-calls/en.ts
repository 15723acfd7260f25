export default {
  tellMe: 'Tell me when a table opens',
  about: 'This device is then also told when it is your turn at the family’s tables.',
};
