// How long games between casual bots are, under house rules that a family might choose.
import { findBot } from '../../../../bots/index.ts';
import { drawChance } from '../../../../core/entry.ts';
import { sightOf } from '../../../../core/game.ts';
import { seededRandom } from '../../../../core/random.ts';
import { Refused } from '../../../../core/refusal.ts';
import { findGame, type GameId, type GameRules } from '../../../../games/index.ts';
import { tryRules } from '../chosen-rules.ts';

// biome-ignore format: a line for each rule
const LIKELY: Record<GameId, Record<string, readonly unknown[]>> = {
  sixes: {
    chips: [2, 3, 5, 8, 15, 20, 30],
    deck: [48, 52],
    opener: ['5', '7'],
    payForCardsLeft: [true],
    endAtOnce: [true],
    ante: [1, 1, 2, 3, 5],
    mayPass: [true],
    leadSuit: ['C', 'H', 'S'],
    maxRounds: [3, 5, 10, 20],
  },
  'ten-pennies': {
    buys: [0, 3, 5, 20, null],
    buyOwnDiscard: [true],
    duplicates: [true],
    contracts: [[[3]], [[3, 3], [4], [4, 4]], [[3], [3, 3], [3, 3, 3]], [[5], [6]], [[4, 4], [5, 5], [4, 4, 4], [6, 6]]],
    wildLimits: [[1, 2, 2, 3, 3, 4, 5], [3, 3, 3, 3, 3, 3, 3], [1, 1, 1], [2, 2, 2], [4, 4]],
    limitLayoffs: [false],
    acesAndTwosWildFrom: [1, 3, null],
    twosWildFrom: [1, 3],
    restocks: [0, 1, 2, 5, 9],
    decks: [1, 2, 3, 4, 6],
    cardsDealt: [7, 9, 10, 13, 15],
    turnDraws: [2],
    buyDraws: [0, 1, 3],
    ownBuyDraws: [0, 1, 3],
    freeDiscard: [true],
    buyAfterContract: [false],
    swapWilds: [true],
  },
};

export interface Table {
  readonly players: number;
  readonly rules: GameRules;
}

/** A table that can be played, with about a third of its rules changed. */
export function drawTable(id: GameId, seed: string): Table {
  const random = seededRandom(id, seed);
  const { min, max } = findGame(id).players;
  for (;;) {
    const players = min + random.below(max - min + 1);
    const changed = Object.entries(LIKELY[id]).filter(() => random.below(3) === 0);
    const chosen = changed.map(([key, values]) => [key, values[random.below(values.length)]]);
    const rules = tryRules(id, players, Object.fromEntries(chosen));
    if (!(rules instanceof Refused)) return { players, rules };
  }
}

/** The moves in a game on average, declined offers aside. */
export function countMoves(id: GameId, { players, rules }: Table, games: number): number {
  const game = findGame(id);
  const bot = findBot(game, 'casual');
  const random = seededRandom(id, players, JSON.stringify(rules));
  let moves = 0;
  for (let played = 0; played < games; played++) {
    const state = game.start(players, rules);
    while (!state.board.over) {
      if (state.board.due) game.applyChance(state, drawChance(game, state.board, random).cards);
      else {
        const move = bot(sightOf(state, state.board.toMove as number), random);
        if (move !== game.offers?.decline) moves++;
        game.apply(state, move);
      }
    }
  }
  return moves / games;
}
