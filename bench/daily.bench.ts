// Whether skill matters more on the daily deals than on deals that were not chosen, and whether the list can be made again.
import { findBot } from '../src/bots/index.ts';
import type { FixedDeal } from '../src/core/fixed-deal.ts';
import { seededRandom } from '../src/core/random.ts';
import { chooseDay, tryDeal } from '../src/daily/choose.ts';
import { CHOSEN } from '../src/daily/chosen.ts';
import { candidateDeal } from '../src/daily/deal.ts';
import { DAILY_BOT, DAILY_GAMES } from '../src/daily/games.ts';
import { playRound } from '../src/daily/round.ts';
import { findGame, GAME_IDS, type GameId } from '../src/games/index.ts';
import { report } from './report.ts';

/** They had no part in the choosing. Their small budgets let every deal be played. */
const EXPERTS = { 'ten-pennies': 'expert:5', sixes: 'expert:40' };
/** No day has so many candidates. */
const UNCHOSEN = 99;

const mean = (values: number[]): number => values.reduce((total, value) => total + value) / values.length;

/** Prints the mean with its 95% interval, and returns the top of that. */
function reportMean(label: string, values: number[], atLeast?: number): number {
  const centre = mean(values);
  const margin = 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / values.length);
  report(label, centre, `± ${margin.toFixed(2)}`, atLeast === undefined ? undefined : { atLeast });
  return centre + margin;
}

function expertsGain(id: GameId, deal: FixedDeal): number {
  const game = findGame(id);
  const [expert, casual] = [EXPERTS[id], 'casual'].map(
    (bot) => playRound(id, deal, findBot(game, bot), findBot(game, DAILY_BOT)).outcome.score,
  );
  return DAILY_GAMES[id].lowestWins ? casual - expert : expert - casual;
}

for (const id of GAME_IDS) {
  const days = CHOSEN[id].flatMap((line, month) =>
    [...line].map((digit, before) => ({ month, day: before + 1, chosen: Number.parseInt(digit, 36) })),
  );
  const others = days.map(({ month, day }) => candidateDeal(id, month, day, UNCHOSEN));
  const daily = days.map(({ month, day, chosen }) => candidateDeal(id, month, day, chosen));
  const random = seededRandom('bench');
  const measures = {
    [`${EXPERTS[id]} gains on casual`]: (deal: FixedDeal) => expertsGain(id, deal),
    'fresh tries gain': (deal: FixedDeal) => tryDeal(id, deal, 2, random).gain,
  };
  for (const [label, measure] of Object.entries(measures)) {
    const usual = reportMean(`${id}: ${label}, other deals`, others.map(measure));
    reportMean(`${id}: ${label}, daily deals`, daily.map(measure), usual);
  }
  const again = days.slice(0, 10).filter(({ month, day, chosen }) => chooseDay(id, month, day) === chosen);
  report(`${id}: of the first ten days, chosen alike again`, again.length, 'days');
}
