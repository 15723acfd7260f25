// A finished solo game as a link, from which a friend is dealt the same cards. The link holds all that is needed.
import * as v from 'valibot';
import { DEFAULT_BUDGET, parseBotName } from '../../../bots/levels.ts';
import { enter, makeEntry, parseEntry } from '../../../core/entry.ts';
import type { FixedDeal } from '../../../core/fixed-deal.ts';
import { eachSeat } from '../../../core/game.ts';
import { seededRandom } from '../../../core/random.ts';
import { replay } from '../../../core/record.ts';
import { Refused, refusal } from '../../../core/refusal.ts';
import { type AnyGame, findGame, type GameId, type GameRules } from '../../../games/index.ts';
import { fitName } from '../../../room/names.ts';
import type { FinishedGame } from '../../data/finished-games.ts';
import { isYou } from '../../messages/shown-names.ts';
import { differences } from '../house-rules/chosen-rules.ts';

export interface SoloResult {
  readonly score: number;
  /** Finished rounds. */
  readonly rounds: number;
  readonly ending: 'won' | 'lost' | 'stopped';
}

export interface SentDeal {
  readonly game: GameId;
  readonly rules: GameRules;
  /** By seat. Null for the one person. */
  readonly bots: readonly (string | null)[];
  /** 0 if it is not known. */
  readonly botsVersion: number;
  readonly deal: FixedDeal;
  /** Empty if the sender gave none. */
  readonly name: string;
  readonly result: SoloResult;
}

/** A letter for each face. A shuffle starts with a digit, its kind's place in `KINDS`, and dashes part the rounds. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_';
const KINDS = ['cut', 'deck', 'restock'] as const;
const PERSON = 'you';

export function soloResult({ record, seats: [seat], winners }: FinishedGame): SoloResult {
  const { scores, rounds, over } = replay(findGame(record.game), record).board;
  return { score: scores[seat], rounds, ending: !over ? 'stopped' : winners.includes(seat) ? 'won' : 'lost' };
}

function writeCards(game: AnyGame, log: readonly string[]): string {
  let text = '';
  for (const entry of log.map((each) => parseEntry(game, each))) {
    if ('seat' in entry) continue;
    const startsRound = entry.kind === 'deck' && text.includes(`${KINDS.indexOf('deck')}`);
    text += `${startsRound ? '-' : ''}${KINDS.indexOf(entry.kind)}${entry.cards.map((card) => LETTERS[card]).join('')}`;
  }
  return text;
}

const readCards = (game: AnyGame, text: string): FixedDeal =>
  text.split('-').map((round) =>
    round.split(/(?=\d)/).map(([kind, ...letters]) => {
      return makeEntry(game, { kind: KINDS[Number(kind)], cards: letters.map((letter) => LETTERS.indexOf(letter)) });
    }),
  );

/** It shows that a link arrived whole. Anyone can make one, so it proves nothing more. */
export function checksumOf(game: string, query: URLSearchParams): string {
  const random = seededRandom(game, [...query].filter(([key]) => key !== 'sum').join());
  return Array.from({ length: 8 }, () => random.below(36).toString(36)).join('');
}

/** Empty if the person played without one. */
export function playedAs({ record, seats: [seat] }: FinishedGame): string {
  const name = record.names?.[seat] ?? '';
  return isYou(name) ? '' : name;
}

/** For a game of one person against bots. Throws `Refused` if its record is damaged. */
export function sentDealAddress(finished: FinishedGame, name = playedAs(finished)): string {
  const { record, seats, botsVersion = 0 } = finished;
  // The earliest games do not name their bots, so those get the usual level.
  const bots = finished.bots ?? eachSeat(record.players, 'casual').with(seats[0], PERSON);
  const game = findGame(record.game);
  const { score, rounds, ending } = soloResult(finished);
  const query = new URLSearchParams({
    version: `${botsVersion}`,
    bots: bots.map((bot) => bot ?? PERSON).join('_'),
    rules: JSON.stringify(differences(game.id, record.players, record.rules ?? {})),
    cards: writeCards(game, record.log),
    name,
    score: `${score}`,
    rounds: `${rounds}`,
    ending,
  });
  query.set('sum', checksumOf(game.id, query));
  return `#/my-deal/${game.id}?${query}`;
}

const whole = v.pipe(v.string(), v.regex(/^\d{1,9}$/), v.transform(Number));

const QUERY = v.object({
  version: whole,
  bots: v.string(),
  rules: v.pipe(v.string(), v.parseJson()),
  cards: v.pipe(v.string(), v.regex(/^[0-2][a-zA-Z_]+(-?[0-2][a-zA-Z_]+)*$/)),
  name: v.string(),
  score: whole,
  rounds: whole,
  ending: v.picklist(['won', 'lost', 'stopped']),
});

function refuse(code: 'link-cut' | 'bad-link', message: string): never {
  throw new Refused(refusal(code, message));
}

function readBots(text: string): SentDeal['bots'] {
  const bots = text.split('_').map((bot) => (bot === PERSON ? null : bot));
  if (bots.filter((bot) => bot === null).length !== 1) refuse('bad-link', "One seat must be a person's");
  // A link must not be able to keep a phone busy for minutes.
  if (bots.some((bot) => bot !== null && parseBotName(bot).budget > DEFAULT_BUDGET))
    refuse('bad-link', 'A bot is too slow');
  return bots;
}

/** A restock is used only where it fits, so only the cuts and decks must be right. */
function requireDecks(game: AnyGame, players: number, rules: object, deal: FixedDeal): void {
  const state = game.start(players, rules);
  const cuts = deal[0].filter((entry) => entry.startsWith('cut'));
  for (const cut of cuts) enter(game, state, parseEntry(game, cut));
  for (const [round, entries] of deal.entries()) {
    enter(game, game.clone(state), parseEntry(game, entries[round === 0 ? cuts.length : 0] ?? ''));
  }
}

/** Throws `Refused`: `link-cut` for a link that did not arrive whole, and any other code for one that cannot be played. */
export function readSentDeal(id: string, query: URLSearchParams): SentDeal {
  if (query.get('sum') !== checksumOf(id, query)) refuse('link-cut', 'The link is cut short, or has been changed');
  const game = findGame(id);
  const parsed = v.safeParse(QUERY, Object.fromEntries(query));
  if (!parsed.success) refuse('bad-link', `The link's "${v.getDotPath(parsed.issues[0])}" cannot be read`);
  const { version, cards, name, score, rounds, ending } = parsed.output;
  const bots = readBots(parsed.output.bots);
  const rules = game.resolveRules(bots.length, parsed.output.rules) as GameRules;
  const deal = readCards(game, cards);
  requireDecks(game, bots.length, rules, deal);
  return {
    game: game.id,
    rules,
    bots,
    botsVersion: version,
    deal,
    name: fitName(name),
    result: { score, rounds, ending },
  };
}
