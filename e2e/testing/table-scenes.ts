// Positions to sit down at: a log is made here with the engine, and the page goes on from it.
import { randomBytes } from 'node:crypto';
import type { Page } from 'playwright-core';
import { findBot } from '../../src/bots/index.ts';
import { applyEntry, drawChance, makeEntry } from '../../src/core/entry.ts';
import { sightOf } from '../../src/core/game.ts';
import { seededRandom } from '../../src/core/random.ts';
import { replay } from '../../src/core/record.ts';
import { makeView } from '../../src/core/view.ts';
import { findGame, type GameId, type GameView } from '../../src/games/index.ts';
import { stackedDeck } from '../../src/games/testing/stacked-deck.ts';
import { openTable } from '../../src/room/opening.ts';
import type { Settings } from '../../src/room/protocol.ts';

export interface Scene {
  readonly game: GameId;
  readonly players: number;
  readonly rules?: object;
  readonly log?: readonly string[];
  /** The seats held by the page: seat 0, unless given. */
  readonly people?: readonly number[];
  readonly names?: readonly string[];
  readonly settings?: Partial<Settings>;
}

export const NAMES = ['Ana', 'Hodan', 'Timur', 'Grandpa Joe', 'Lucía', 'Әйгерім', 'Abdi', 'Mei'];

/** Chooses for the seat to move, or leaves it to a casual bot. */
type Policy<Id extends GameId> = (view: GameView<Id>, legal: string[]) => string | undefined;

/** Bots play on until seat 0's view suits `stop`, in the first seeded game where it does. */
export function playedUntil<Id extends GameId>(
  scene: Scene & { readonly game: Id },
  stop: (view: GameView<Id>) => boolean,
  policy?: Policy<Id>,
): Scene {
  const game = findGame(scene.game);
  const bot = findBot(game, 'casual');
  for (let seed = 0; seed < 200; seed++) {
    const random = seededRandom('scene', seed);
    const log = [...(scene.log ?? [])];
    const state = replay(game, { ...scene, log });
    const viewOf = (seat: number) => makeView(game, state, seat) as GameView<Id>;
    const move = (seat: number) => {
      const sight = sightOf(state, seat);
      const chosen = policy?.(viewOf(seat), game.legalMoves(sight).map(game.makeMove));
      return { seat, move: chosen ? game.parseMove(chosen) : bot(sight, random) };
    };
    while (!state.board.over) {
      const { toMove } = state.board;
      const entry = toMove === null ? drawChance(game, state.board, random) : move(toMove);
      log.push(makeEntry(game, entry));
      applyEntry(game, state, entry);
      if (stop(viewOf(0))) return { ...scene, log };
    }
  }
  throw new Error('No game reached that position');
}

/** Eight players, twenty sets on the table, and seat 0 to play with 41 cards. */
export const crowdedTable = (): Scene =>
  playedUntil(
    { game: 'ten-pennies', players: 8, rules: { decks: 6 } },
    ({ hand, sets, toMove, phase }) => hand.length === 41 && sets.length === 20 && toMove === 0 && phase === 'play',
    ({ seat, turn, phase, hand, sets, buysLeft, down }, legal) => {
      if (phase === 'offer' && seat !== 0) return hand.length < 14 && buysLeft[0] === 0 ? 'buy' : 'decline';
      // A buy on one's own turn leaves the hand a card smaller than one out of turn.
      if (phase === 'offer') return (turn === 0) === (buysLeft[0] === 1) ? 'buy' : 'decline';
      const melds = seat !== 0 && hand.length > 7 && sets.length < (down[seat as number] ? 20 : 19);
      return melds && legal[0].startsWith('meld') ? legal[0] : legal.at(-1);
    },
  );

/** A first round in which each seat holds at least these cards, and `next` follow the deal. Seat 0 is dealt to first in Ten Pennies. */
export function dealt(scene: Scene, hands: readonly string[], next = ''): Scene {
  const game = findGame(scene.game);
  const { players } = scene;
  const cut = scene.game === 'sixes' ? [] : [`cut ${'2C 3C 4C 5C 6C 7C 8C 9C'.split(' ').slice(0, players).join(' ')}`];
  const { board } = replay(game, { ...scene, log: cut });
  const { pool } = game.chance(board);
  const dealer = board.dealer as number;
  const deck = stackedDeck(pool, {
    dealer,
    players,
    dealt: players * ('cardsDealt' in board.rules ? Number(board.rules.cardsDealt) : 0),
    hands,
    next,
  });
  return { ...scene, log: [...cut, deck, ...(scene.log ?? [])] };
}

/** Saves the scene as a game on this device, and opens it. */
export async function sitAt(page: Page, site: string, scene: Scene): Promise<void> {
  const { people = [0], names = NAMES, settings, ...game } = scene;
  const seats = names
    .slice(0, scene.players)
    .map((name, seat) => (people.includes(seat) ? { name, key: `seat-${seat}` } : { name, bot: 'casual' }));
  const opening = openTable(
    { ...game, seats, settings: { hints: true, offerSeconds: null, ...settings }, undo: people.length === 1 },
    (length) => randomBytes(length),
  );
  const id = randomBytes(6).toString('hex');
  if (!page.url().startsWith(site)) await page.goto(site);
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`potluck:game/${id}/log/0`, JSON.stringify({ format: 1, data: [opening] })],
  );
  await page.goto(`${site}#/play/${id}`);
  await page.locator(`.table[data-table="${id}"]`).waitFor();
}
