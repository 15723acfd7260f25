// Lists are in the order of `RANKS` and `SUITS`.
export default {
  ranks: ['ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'jack', 'queen', 'king', 'joker'],
  /** As in "a set of kings". */
  ranksPlural: ['aces', '2s', '3s', '4s', '5s', '6s', '7s', '8s', '9s', '10s', 'jacks', 'queens', 'kings'],
  suits: ['clubs', 'diamonds', 'hearts', 'spades'],
  spanishRanks: { J: 'sota', Q: 'caballo', K: 'rey' } as Partial<Record<string, string>>,
  spanishSuits: ['clubs', 'coins', 'cups', 'swords'],
  card: (rank: string, suit: string) => `${rank} of ${suit}`,
};
