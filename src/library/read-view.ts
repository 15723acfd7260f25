// Checks a caller's view, and prepares to deal its hidden cards.
import * as v from 'valibot';
import { agrees, type Deals, refuseField, refuseView, requireTable, shapesFor } from '../bots/view-sampler.ts';
import { viewSamplerOf } from '../bots/view-samplers.ts';
import type { GameTypes } from '../core/game.ts';
import { isObject } from '../core/is-object.ts';
import { quote, Refused } from '../core/refusal.ts';
import { parseView, type View } from '../core/view.ts';
import { type AnyGame, findGame } from '../games/index.ts';

export interface ReadView {
  readonly game: AnyGame;
  /** A copy of the view. */
  readonly view: View;
  readonly deals: Deals<GameTypes>;
}

function schemaOf(game: AnyGame, players: number, rules: object): v.GenericSchema<unknown, object> {
  const shapes = shapesFor(players);
  const { count, round, seat, cards, moves, bySeat } = shapes;
  const counts = bySeat(count);
  return v.object({
    game: v.literal(game.id),
    players: count,
    seat: v.nullable(seat),
    hand: cards,
    toMove: v.nullable(seat),
    due: v.nullable(v.picklist(['cut', 'deck', 'restock'])),
    pot: count,
    scores: counts,
    paid: counts,
    over: v.boolean(),
    winners: v.array(seat),
    dealer: v.nullable(seat),
    round,
    handSizes: counts,
    moves,
    roundScores: v.array(counts),
    lastRound: v.nullable(
      v.object({
        round,
        dealer: seat,
        out: v.nullable(seat),
        scored: counts,
        paid: counts,
        moves,
        hands: bySeat(cards),
        laid: v.array(cards),
      }),
    ),
    ...viewSamplerOf(game).fields(shapes, rules),
  });
}

function read(given: Record<string, unknown>): ReadView {
  const game = findGame(given.game);
  const players = given.players as number;
  if (!isObject(given.rules)) refuseView('"rules" is missing', 'rules');
  const rules = game.resolveRules(players, given.rules);
  const shaped = v.safeParse(schemaOf(game, players, rules), given, { abortEarly: true });
  if (!shaped.success) {
    const [issue] = shaped.issues;
    const field = v.getDotPath(issue) as string;
    const value = issue.path?.at(-1)?.value;
    refuseView(`"${field}" ${value === undefined ? 'is missing' : `cannot be ${quote(value)} here`}`, field);
  }
  const view = { ...shaped.output, rules } as View;
  const sight = parseView(game, view);
  requireTable(game, sight.board, view);
  const held = view.seat === null ? 0 : view.handSizes[view.seat];
  if (view.hand.length !== held || game.cardsIn(sight.hand).length !== held) refuseField('hand');
  return { game, view, deals: viewSamplerOf(game).dealsFor(sight) };
}

/** A search asks about one view thousands of times, and comparing it is far quicker than reading it. */
let latest: ReadView | null = null;

/** Throws `Refused`, as `bad-view`. */
export function readView(given: unknown): ReadView {
  if (!isObject(given)) refuseView(`it is ${quote(given)}`);
  try {
    // A view may have fields that are not known here, but not rules.
    if (!latest || !agrees(latest.view, given) || !agrees(given.rules, latest.view.rules)) latest = read(given);
    return latest;
  } catch (error) {
    throw error instanceof Refused && error.code !== 'bad-view' ? refuseView(error.message) : error;
  }
}
