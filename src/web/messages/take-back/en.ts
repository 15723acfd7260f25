export default {
  asks: (name: string) => `${name} asks to take that back.`,
  youAsk: 'You asked to take your move back.',
  waitingFor: (names: string) => `Waiting for ${names} to agree.`,
  allow: 'Allow it',
  refuse: 'It stands',
  drop: 'Never mind',
};
