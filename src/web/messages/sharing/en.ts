import { listWith } from '../../data/languages.ts';

export default {
  whoBuys: (card: string) => `Who buys the ${card}?`,
  whoBuysHow: 'Tap everyone who wants it. The first in turn gets it.',
  nobody: 'Nobody',
  buys: (name: string) => `Buy for ${name}`,
  wantIt: 'I want it',
  peek: (name: string) => `Look at the cards of ${name}`,
  hideCards: 'Hide my cards',
  boughtFirst: (buyer: string, card: string, others: readonly string[]) =>
    `${buyer} came earlier in turn and bought the ${card}, so ${listWith('and')(others)} did not get it.`,
  notOffered: (name: string) => `${name} cannot buy this card.`,
};
