export default {
  title: 'Games here stay on this device',
  why: 'This Potluck has no server, so it cannot bring several phones to one table. You can play the bots, pass this device round, or keep score for real cards.',
  linkTitle: 'This link cannot open here',
  linkWhy:
    'It leads to an online game, and this Potluck has no server for those. Ask whoever sent it for a new link. Meanwhile, you can play the bots or pass this device round.',
  playHere: 'Play on this device',
};
