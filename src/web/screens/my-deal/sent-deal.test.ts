import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { playGame } from '../../../bots/testing/games.ts';
import { BOTS_VERSION } from '../../../bots/version.ts';
import { seededRandom } from '../../../core/random.ts';
import { Refused } from '../../../core/refusal.ts';
import { finishedGame } from '../../data/history/games.ts';
import { openSavedGame } from '../../data/local/saved-link.ts';
import { prefer } from '../../data/preferences.ts';
import { stubStorage, stubWindow } from '../../testing/browser-globals.ts';
import { playAs } from '../../testing/play-link.ts';
import { startGame } from '../play/new-game.ts';
import { playSentDeal, senderOf } from './sender.ts';
import { checksumOf, readSentDeal, sentDealAddress } from './sent-deal.ts';

vi.mock('../../data/history/background-review.ts', () => ({ reviewInBackground() {} }));

let address = '';
beforeEach(() => {
  vi.useFakeTimers();
  stubStorage();
  stubWindow();
  vi.stubGlobal('history', { pushState: (_state, _title, to) => (address = to) });
  prefer({ pace: 'instant', name: 'Zoë & <b>' });
});
afterEach(() => vi.useRealTimers());

const queryOf = (link) => new URLSearchParams(link.split('?')[1]);

/** Plays the game that was last started. */
async function finish(bot, stop?) {
  const id = address.split('/').at(-1);
  const link = openSavedGame(id, () => {});
  await playAs(link, bot, stop);
  const hands = link.snapshots.value[0].view.hand;
  if (link.snapshots.value[0].status !== 'over') await link.send({ type: 'end' });
  await vi.advanceTimersByTimeAsync(0);
  link.close();
  return { ...(await finishedGame(id)), hands };
}

const decksOf = ({ record }) => record.log.filter((entry) => /^(cut|deck)/.test(entry));

test.each([
  { game: 'sixes', players: 3, rules: { deck: 52, chips: 30, maxRounds: 3 }, bot: 'casual:page', people: [2] },
  // The small stock is sure to be reshuffled.
  {
    game: 'ten-pennies',
    players: 3,
    rules: { decks: 1, cardsDealt: 15, contracts: [[4, 4], [3]], buys: 1 },
    bot: 'random',
  },
])('$game: a friend gets the same cards whatever they play, and the same game if they play alike', async (setUp) => {
  startGame(setUp);
  const own = await finish('casual');
  const sent = readSentDeal(setUp.game, queryOf(sentDealAddress(own)));
  expect(sent).toMatchObject({ name: 'Zoë & <b>', bots: own.bots, botsVersion: BOTS_VERSION, rules: own.record.rules });

  playSentDeal(sent, 'alike');
  expect((await finish('casual')).record.log).toEqual(own.record.log);
  playSentDeal(sent, 'otherwise');
  const other = await finish('random');
  expect(decksOf(other)).toEqual(decksOf(own));
  expect(other.record.log).not.toEqual(own.record.log);
  expect(other.record.proof).toBeUndefined();
  expect(senderOf('otherwise').result).toEqual(sent.result);
});

test('friends who play on past the sender’s last round get the same cards as each other', async () => {
  startGame({ game: 'sixes', players: 4, rules: { chips: 30 } });
  const sent = readSentDeal('sixes', queryOf(sentDealAddress(await finish('casual', () => true))));
  expect(sent.result).toEqual({ score: 30, rounds: 0, ending: 'stopped' });
  const hands = [];
  for (const bot of ['casual', 'random']) {
    playSentDeal(sent, bot);
    hands.push((await finish(bot, ({ view }) => view.round === 3)).hands);
  }
  expect(hands[0]).toEqual(hands[1]);
});

const { record } = playGame({ id: 'ten-pennies', players: 2, rules: { contracts: [[3], [3]] } });
const LINK = sentDealAddress({ record, seats: [1], winners: [1] });

function readChanged(change, game = 'ten-pennies') {
  const query = queryOf(LINK);
  for (const [key, value] of Object.entries(change)) query.set(key, value);
  query.set('sum', checksumOf(game, query));
  return readSentDeal(game, query);
}

test('a game that names no bots is sent with the usual ones, of an unknown version', () => {
  expect(readChanged({})).toMatchObject({
    bots: ['casual', null],
    botsVersion: 0,
    name: '',
    result: { ending: 'won' },
  });
});

test('a link that is cut anywhere says so', () => {
  for (let end = LINK.indexOf('?') + 1; end < LINK.length; end++) {
    expect(() => readSentDeal('ten-pennies', queryOf(LINK.slice(0, end)))).toThrow('cut short');
  }
});

test.each([
  [{ bots: 'expert:100000_you' }, 'too slow'],
  [{ bots: 'exec:ls_you' }, 'no bot'],
  [{ bots: 'you_you' }, 'One seat'],
  [{ bots: `you${'_casual'.repeat(20)}` }, 'players'],
  [{ rules: '{' }, '"rules"'],
  [{ rules: '{"decks":2}' }, 'needs 108 cards'],
  [{ cards: '1abc' }, 'waiting for a "cut"'],
  [{ cards: `${queryOf(LINK).get('cards')}-2ab` }, 'not a "restock"'],
  [{ score: '-1' }, '"score"'],
])('a link with %j is refused', (change, why) => {
  expect(() => readChanged(change)).toThrow(why);
});

test('whatever is done to a link, it is read or refused', () => {
  const random = seededRandom('links');
  const fields = [...queryOf(LINK)];
  let refused = 0;
  for (let tried = 0; tried < 500; tried++) {
    const [key, value] = fields[random.below(fields.length)];
    const at = random.below(value.length + 1);
    const junk = ['', '-', '0', '2', '_', 'null', '"', '\u202E', '[]'][random.below(9)];
    try {
      readChanged({ [key]: value.slice(0, at) + junk + value.slice(at + random.below(200)) });
    } catch (error) {
      expect(error).toBeInstanceOf(Refused);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(100);
  expect(() => readChanged({}, 'constructor')).toThrow('no game');
});
