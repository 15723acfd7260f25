// How often a person is asked about a discard in a standard game of Ten Pennies, if they play as `strong` does, and how
// many of the cards that they buy are among those.
import { findBot } from '../src/bots/index.ts';
import { eachSeat, type Offers, type Sight, sightOf } from '../src/core/game.ts';
import { Match } from '../src/core/match.ts';
import { seededRandom } from '../src/core/random.ts';
import { findGame } from '../src/games/index.ts';
import { autoDeclines } from '../src/room/auto-decline.ts';
import { report } from './report.ts';

const GAMES = 400;
const game = findGame('ten-pennies');
const offers = game.offers as Offers;
const strong = findBot(game, 'strong');

const isAsked = (sight: Sight): boolean => !autoDeclines(game, { ask: 'if-needed', quietRound: null }, sight);

function measure(players: number, against: string, mostQuestions: number): void {
  const counts = { offers: 0, questions: 0, buys: 0, buysAskedAbout: 0 };
  const bots = [strong, ...eachSeat(players - 1, findBot(game, against))];
  for (let seed = 0; seed < GAMES; seed++) {
    const match = new Match(game, game.start(players, game.resolveRules(players, {})), `questions ${seed}`, []);
    const random = seededRandom(seed);
    for (let last: unknown; !match.state.board.over; match.play(last)) {
      const { board } = match.state;
      const own = sightOf(match.state, 0);
      // A room asks everyone as the offer opens, so a card counts even when someone earlier in turn buys it.
      if ((last !== offers.decline || board.steps === null) && offers.reach(board).includes(0)) {
        counts.offers++;
        if (isAsked(own)) counts.questions++;
      }
      const seat = board.toMove as number;
      last = bots[seat](sightOf(match.state, seat), random);
      if (seat !== 0 || last !== offers.accept) continue;
      counts.buys++;
      if (isAsked(own)) counts.buysAskedAbout++;
    }
  }
  const table = `${players} players, ${against}`;
  report(`${table}: questions with always`, counts.offers / GAMES, 'a game');
  report(`${table}: questions with if-needed`, counts.questions / GAMES, 'a game', { atMost: mostQuestions });
  report(`${table}: buys that were asked about`, (100 * counts.buysAskedAbout) / counts.buys, '%', { atLeast: 90 });
}

for (const against of ['strong', 'casual']) {
  measure(4, against, 30);
  measure(8, against, 60);
}
