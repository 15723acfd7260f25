// What the server answers, for the OpenAPI description. Tests hold real answers to these.
import * as v from 'valibot';
import { RECORD_FORMAT } from '../../core/record.ts';
import { GAME_IDS } from '../../games/index.ts';
import { ASKS, type TableSnapshot } from '../../room/protocol.ts';
import { count, described, SETTINGS } from './requests.ts';

const texts = v.array(v.string());
const counts = v.array(count);
const anyObject = v.looseObject({});
const events = v.array(v.looseObject({ type: v.string() }));
const time = described(v.nullable(v.number()), "Milliseconds since 1970, by the server's clock");
const token = described(v.string(), "The seat's secret, for `Authorization: Bearer`");

const VIEW = v.looseObject({
  game: v.picklist(GAME_IDS),
  players: count,
  rules: anyObject,
  toMove: v.nullable(count),
  pot: count,
  scores: v.array(v.number()),
  over: v.boolean(),
  winners: counts,
  seat: v.nullable(count),
  dealer: v.nullable(count),
  round: count,
  hand: texts,
  handSizes: counts,
  moves: texts,
  roundScores: v.array(v.array(v.number())),
  lastRound: v.nullable(anyObject),
});

export const TABLE = v.object({
  id: v.string(),
  seq: count,
  status: v.picklist(['waiting', 'playing', 'over']),
  game: v.picklist(GAME_IDS),
  players: count,
  rules: anyObject,
  settings: v.object(SETTINGS.entries),
  seats: v.array(
    v.nullable(
      v.object({
        name: v.string(),
        bot: v.nullable(v.string()),
        program: v.optional(v.literal(true)),
        standIn: v.boolean(),
        connected: v.boolean(),
        replaced: v.optional(v.string()),
      }),
    ),
  ),
  host: v.nullable(count),
  chat: v.array(v.object({ id: count, seat: count, name: v.string(), kind: v.string(), text: v.optional(v.string()) })),
  commitments: v.array(
    v.object({ commitment: v.string(), contributions: v.array(v.nullable(v.string())), open: v.boolean() }),
  ),
  winners: counts,
  rematch: v.nullable(v.string()),
  turnDeadline: time,
  reading: described(counts, 'The seats whose pages are holding up bots and clocks with a summary'),
  overdue: described(v.boolean(), 'Whether the person to move has kept the table waiting long enough for a stand-in'),
  takeBack: described(
    v.nullable(v.object({ prompt: v.string(), seat: count, move: v.string(), waitingFor: counts, deadline: time })),
    "A person's request to take back the last move",
  ),
  seat: v.nullable(count),
  view: described(v.nullable(VIEW), 'All that this seat may know. Each game adds fields of its own'),
  events: described(events, "What has happened in the view's round, as this seat saw it. Empty unless asked for"),
  earlierEvents: described(events, 'The same for the round before'),
  prompt: described(v.nullable(v.string()), 'Names the decision that this seat is being asked'),
  legal: described(texts, 'Every move but melds, and at least one meld whenever one is possible'),
  deadline: time,
  answer: v.nullable(v.string()),
  ask: v.picklist(ASKS),
  askChosen: described(v.boolean(), 'False until this seat has chosen a lasting `ask`'),
  declining: v.boolean(),
  orders: described(
    v.nullable(v.object({ buy: texts, most: v.optional(count) })),
    "This seat's standing orders. `most` falls as they buy",
  ),
  ordering: described(v.boolean(), 'Whether the orders will buy the card on offer, unless this seat answers first'),
  boughtByOrder: described(v.array(v.object({ round: count, card: v.string() })), 'What the orders have bought'),
  canUndo: v.boolean(),
  canTakeBack: described(v.boolean(), 'Whether this seat may ask to take back the last move'),
  lastTurn: described(
    v.nullable(v.object({ round: count, events: count })),
    "Over days: the round of this seat's last move on its own turn, and how many `events` that round had by then",
  ),
} satisfies Record<keyof TableSnapshot, v.GenericSchema>);

export const CREATED = v.object({ id: v.string(), seat: count, token });

export const RECEIPT = v.object({
  seq: count,
  seat: count,
  token: v.optional(token),
  id: v.optional(described(v.string(), 'The table that follows')),
});

export const RECORD = v.object({
  format: v.literal(RECORD_FORMAT),
  game: v.picklist(GAME_IDS),
  players: count,
  rules: anyObject,
  names: texts,
  log: texts,
  endedEarly: v.optional(v.literal(true)),
  proof: v.optional(anyObject),
});

export const ERROR = v.object({ error: v.object({ code: v.string(), message: v.string(), details: anyObject }) });
