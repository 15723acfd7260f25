// One line of a game's log: a seat's move, or chance.

import type { Board, ChanceKind } from './board.ts';
import { type Card, firstMissing, makeCard, makeCards, nameCard, parseCard, wordsOf } from './card.ts';
import type { Report } from './events.ts';
import { type Game, type GameTypes, type Sight, type State, sightOf } from './game.ts';
import { type Random, shuffle } from './random.ts';
import { quote, type Refusal, Refused, refusal } from './refusal.ts';

export interface MoveEntry<Move = unknown> {
  readonly seat: number;
  readonly move: Move;
}

export interface ChanceEntry {
  readonly kind: ChanceKind;
  readonly cards: readonly Card[];
}

export type Entry<Move = unknown> = MoveEntry<Move> | ChanceEntry;

export type TurnRefusalCode = 'game-over' | 'chance-due' | 'not-your-turn';
export type EntryRefusalCode = TurnRefusalCode | 'bad-entry' | 'bad-seat' | 'chance-not-due' | `bad-${ChanceKind}`;

const CHANCE_KINDS: readonly ChanceKind[] = ['cut', 'deck', 'restock'];

/** Throws `Refused`. */
export function parseEntry<T extends GameTypes>(game: Game<T>, text: string): Entry<T['move']> {
  const [first = '', ...rest] = wordsOf(text);
  if (/^\d{1,9}$/.test(first)) return { seat: Number(first), move: game.parseMove(rest.join(' ')) };
  const kind = CHANCE_KINDS.find((known) => known === first.toLowerCase());
  if (kind) return { kind, cards: rest.map(parseCard) };
  const message = `An entry starts with a seat's number, "cut", "deck" or "restock", not ${quote(first)}`;
  throw new Refused(refusal('bad-entry', message));
}

export const makeEntry = <T extends GameTypes>(game: Game<T>, entry: Entry<T['move']>): string =>
  'seat' in entry ? `${entry.seat} ${game.makeMove(entry.move)}` : `${entry.kind} ${makeCards(entry.cards)}`;

const GAME_OVER = refusal('game-over', 'The game is already over');

export const noSuchSeat = (seat: number, players: number): Refusal<'bad-seat'> =>
  refusal('bad-seat', `There is no seat ${quote(seat)}: seats are 0 to ${players - 1}`, { seat });

/** Why `seat` may not move at all just now. */
export function checkTurn({ over, due, toMove }: Board, seat: number): Refusal<TurnRefusalCode> | null {
  if (over) return GAME_OVER;
  if (toMove === null) return refusal('chance-due', `A "${due}" must come before the next move`, { due: `${due}` });
  if (seat === toMove) return null;
  return refusal('not-your-turn', `It is seat ${toMove}'s move, not seat ${seat}'s`, { seat, toMove });
}

const SOURCES = { cut: 'the pack', deck: 'the pack', restock: 'the discards under the top one' };

function checkChance<T extends GameTypes>(
  game: Game<T>,
  board: T['board'],
  { kind, cards }: ChanceEntry,
): Refusal<EntryRefusalCode> | null {
  if (board.over) return GAME_OVER;
  if (board.due !== kind) {
    const awaited = board.due ? `a "${board.due}"` : `seat ${board.toMove}'s move`;
    return refusal('chance-not-due', `The game is waiting for ${awaited}, not a "${kind}"`, { kind });
  }
  const { pool, count } = game.chance(board);
  if (cards.length !== count) {
    const missing = count === pool.length ? firstMissing(pool, cards) : undefined;
    const clue = missing === undefined ? '' : `: the ${nameCard(missing)} is missing`;
    const details = { needs: count, has: cards.length };
    return refusal(`bad-${kind}`, `This ${kind} needs ${count} cards, but has ${cards.length}${clue}`, details);
  }
  const extra = firstMissing(cards, pool);
  if (extra === undefined) return null;
  const fault = pool.includes(extra) ? 'more often than it is in' : 'which is not in';
  const message = `This ${kind} has the ${nameCard(extra)}, ${fault} ${SOURCES[kind]}`;
  return refusal(`bad-${kind}`, message, { card: makeCard(extra) });
}

export function checkEntry<T extends GameTypes>(
  game: Game<T>,
  state: State<T>,
  entry: Entry<T['move']>,
): Refusal | null {
  const { board } = state;
  if (!('seat' in entry)) return checkChance(game, board, entry);
  const { seat, move } = entry;
  if (seat >= board.players) return noSuchSeat(seat, board.players);
  return checkTurn(board, seat) ?? game.check(sightOf(state, seat), move);
}

/** Reads a move for the sight's seat, and checks it. Throws `Refused`. */
export function readMove<T extends GameTypes>(game: Game<T>, sight: Sight<T>, text: string): T['move'] {
  const move = game.parseMove(text);
  const refused = checkTurn(sight.board, sight.seat) ?? game.check(sight, move);
  if (refused) throw new Refused(refused);
  return move;
}

/** Applies an entry without checking it. */
export function applyEntry<T extends GameTypes>(
  game: Game<T>,
  state: State<T>,
  entry: Entry<T['move']>,
  report?: Report<T['event']>,
): void {
  if ('seat' in entry) game.apply(state, entry.move, report);
  else game.applyChance(state, entry.cards, report);
}

/** Applies an entry, or throws `Refused` having changed nothing. */
export function enter<T extends GameTypes>(
  game: Game<T>,
  state: State<T>,
  entry: Entry<T['move']>,
  report?: Report<T['event']>,
): void {
  const refused = checkEntry(game, state, entry);
  if (refused) throw new Refused(refused);
  applyEntry(game, state, entry, report);
}

/** Shuffles the cards for the cut, deck or restock that the game waits for. */
export function drawChance<T extends GameTypes>(game: Game<T>, board: T['board'], random: Random): ChanceEntry {
  const { kind, pool, count } = game.chance(board);
  const cards = shuffle(pool.slice(), random);
  cards.length = count;
  return { kind, cards };
}
