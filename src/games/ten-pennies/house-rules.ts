import { type HouseRules, type Preset, readHouseRules, refuseSetUp, requirePlayers } from '../../core/house-rules.ts';
import { MOST_SETS } from './find-sets.ts';
import { packOf, packSupplies } from './pack.ts';
import type { TenPenniesRules } from './rules.ts';
import { contractSize, nameContract, SMALLEST_SET, termsOf } from './terms.ts';

export const TITLE = 'Ten Pennies';
export const PLAYERS = { min: 2, max: 8, usual: 4 };
const MOST_ROUNDS = 30;

export const houseRules: HouseRules<TenPenniesRules> = {
  buys: { group: 'buying', kind: 'count', min: 0, max: 99, orNull: 'no limit' },
  buyOwnDiscard: { group: 'buying', kind: 'flag' },
  duplicates: { group: 'contracts', kind: 'flag' },
  wildLimits: { group: 'wilds', kind: 'count-by-round', rounds: MOST_ROUNDS, min: 0, max: 99 },
  limitLayoffs: { group: 'wilds', kind: 'flag' },
  contracts: {
    group: 'contracts',
    kind: 'counts-by-round',
    rounds: MOST_ROUNDS,
    perRound: MOST_SETS,
    min: SMALLEST_SET,
    max: 99,
  },
  acesAndTwosWildFrom: { group: 'wilds', kind: 'count', min: 1, max: 99, orNull: 'never' },
  points: { group: 'scoring', kind: 'count-by-rank', min: 0, max: 1000 },
  restocks: { group: 'deal', kind: 'count', min: 0, max: 9 },
  decks: { group: 'deal', kind: 'count', min: 1, max: 6 },
  cardsDealt: { group: 'deal', kind: 'count', min: 7, max: 15 },
  turnDraws: { group: 'deal', kind: 'count', min: 1, max: 2 },
  buyDraws: { group: 'buying', kind: 'count', min: 0, max: 3 },
  ownBuyDraws: { group: 'buying', kind: 'count', min: 0, max: 3, orNull: 'as many as buyDraws' },
  twosWildFrom: { group: 'wilds', kind: 'count', min: 1, max: 99, orNull: 'only with the aces' },
  freeDiscard: { group: 'buying', kind: 'flag' },
  buyAfterContract: { group: 'buying', kind: 'flag' },
  swapWilds: { group: 'wilds', kind: 'flag' },
};

export const ruleHelp: Record<keyof TenPenniesRules, string> = {
  buys: 'Buys for each player in the whole game',
  buyOwnDiscard: 'The offer also reaches whoever discarded the card',
  duplicates: 'Identical naturals may share a set',
  wildLimits: 'Most wilds in a set, by round',
  limitLayoffs: 'The wild limit binds lay-offs as well as melds',
  contracts: 'Set sizes by round; its length is the number of rounds',
  acesAndTwosWildFrom: 'First round with aces and 2s wild',
  points: 'Points for a card left in hand, by rank',
  restocks: 'Reshuffles allowed in a round',
  decks: 'Decks of 52 cards and 2 jokers',
  cardsDealt: 'Cards dealt to each player',
  turnDraws: 'Cards drawn by the player on turn who neither bought nor took',
  buyDraws: 'Cards from the stock that come with a buy',
  ownBuyDraws: 'Cards from the stock that come with a buy on your own turn',
  twosWildFrom: 'First round with 2s wild',
  freeDiscard: 'The player on turn may take the discard for nothing, in place of their draw',
  buyAfterContract: 'A player whose contract is laid may still buy',
  swapWilds: 'A player whose contract is laid may swap a natural for a wild on the table',
};

export const presets: readonly Preset<TenPenniesRules>[] = [
  {
    id: 'quick',
    title: 'Quick',
    rules: { contracts: [[3, 3], [4], [4, 4]], duplicates: true, acesAndTwosWildFrom: 3, buys: 5 },
  },
  {
    id: 'draw-two',
    title: 'Draw Two',
    rules: {
      cardsDealt: 10,
      decks: 3,
      turnDraws: 2,
      ownBuyDraws: 3,
      twosWildFrom: 3,
      duplicates: true,
      limitLayoffs: false,
      wildLimits: [1, 2, 2, 3, 3, 4, 5],
    },
  },
];

const CONTRACTS = [[3, 3], [4], [4, 4], [5], [5, 5], [6], [7]];
// biome-ignore format: a row for each value
const POINTS = {
  3: 5, 4: 5, 5: 5, 6: 5, 7: 5, 8: 5, 9: 5,
  T: 10, J: 10, Q: 10, K: 10,
  A: 20, 2: 20,
  JK: 50,
};

/** The most wilds that leave naturals in the majority of the contract's largest set. */
const usualWildLimit = (contract: readonly number[]): number => Math.floor((Math.max(...contract) - 1) / 2);

/** No hand can hold more cards than this when its player may meld. */
function largestHand(players: number, rules: TenPenniesRules): number {
  const { cardsDealt, turnDraws, buyDraws, ownBuyDraws, buys, decks } = rules;
  // A hand then grows at every turn, until it has all that the others were not dealt.
  if (turnDraws > 1) return packOf(decks).length - (players - 1) * cardsDealt;
  // A buy on your own turn takes the place of that turn's card.
  const gain = Math.max(1 + buyDraws, ownBuyDraws ?? buyDraws);
  return cardsDealt + 1 + gain * (buys ?? Number.POSITIVE_INFINITY);
}

function requirePlayable(players: number, rules: TenPenniesRules): void {
  const { contracts, wildLimits, decks, buys, cardsDealt, turnDraws } = rules;
  if (wildLimits.length !== contracts.length) {
    const details = { rounds: contracts.length, limits: wildLimits.length };
    const message = `"contracts" has ${details.rounds} rounds but "wildLimits" has ${details.limits}: they must match`;
    refuseSetUp('rule-lengths-differ', message, details);
  }
  const pack = packOf(decks);
  const needs = players * cardsDealt + 1;
  if (needs > pack.length) {
    const message = `Dealing to ${players} players takes ${needs} cards, but the pack has ${pack.length}. Add a deck`;
    refuseSetUp('too-few-cards', message, { players, needs, has: pack.length });
  }
  for (const [index, contract] of contracts.entries()) {
    const round = index + 1;
    const asks = `Round ${round} asks for ${nameContract(contract)}`;
    const terms = termsOf(rules, round);
    if (!packSupplies(decks, terms)) {
      const message = `${asks}, which a pack of ${pack.length} cannot supply with a wild limit of ${terms.wildLimit}`;
      refuseSetUp('contract-not-in-pack', message, { round, contract });
    }
    const most = largestHand(players, rules);
    if (contractSize(terms) > most) {
      const limit = turnDraws > 1 ? `a pack of ${pack.length}` : `${buys} buys`;
      const message = `${asks}, but with ${limit} a hand never holds more than ${most} cards`;
      refuseSetUp('contract-too-big', message, { round, contract, most, ...(turnDraws > 1 && { has: pack.length }) });
    }
  }
}

export function resolveRules(players: number, given: unknown): TenPenniesRules {
  requirePlayers(TITLE, PLAYERS, players);
  const chosen = readHouseRules(houseRules, given);
  const contracts = chosen.contracts ?? CONTRACTS.map((contract) => [...contract]);
  const rules: TenPenniesRules = {
    buys: 10,
    buyOwnDiscard: false,
    duplicates: false,
    wildLimits: contracts.map(usualWildLimit),
    limitLayoffs: true,
    contracts,
    acesAndTwosWildFrom: 5,
    restocks: 3,
    decks: Math.ceil(players / 2),
    cardsDealt: 11,
    turnDraws: 1,
    buyDraws: 2,
    ownBuyDraws: null,
    twosWildFrom: null,
    freeDiscard: false,
    buyAfterContract: true,
    swapWilds: false,
    ...chosen,
    points: { ...POINTS, ...chosen.points },
  };
  requirePlayable(players, rules);
  return rules;
}
