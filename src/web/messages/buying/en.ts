import { listWith } from '../../data/languages.ts';

export default {
  title: 'Standing orders',
  about:
    'These cards are bought for you until the round ends, even while you are away. Nobody else can see your orders.',
  ranks: 'Ranks to buy',
  most: 'At most',
  noLimit: 'No limit',
  chooseRank: 'Choose a rank',
  buyAny: (ranks: readonly string[], most?: number) =>
    `Buy any ${listWith('or')(ranks)}${most ? `, ${most} at most` : ''}`,
  stopRank: (rank: string) => `Stop buying any ${rank}`,
  stop: 'Stop buying',
  given: (orders: string) => `Your orders for this round: ${orders}.`,
  stopped: 'You have no standing orders.',
  askMe: 'Ask me about buying',
  asks: { 'if-needed': 'When worth it', 'if-useful': 'When it matches', always: 'Always' },
  asksHelp: {
    'if-needed': 'Only cards that a sensible player might buy. Tap any other to buy it.',
    'if-useful': 'Wilds, ranks that you hold and cards that you could lay off. Tap any other to buy it.',
    always: 'Every discard that you could buy.',
  },
};
