// Whether a few reviewed games tell levels of play apart better than their wins do. One seat plays at each level in
// turn, against the page's casual bots. GAMES sets how many of each level's games are reviewed.
import { BOT_LEVELS, botOfLevel } from '../src/bots/levels.ts';
import { type Review, review } from '../src/bots/review.ts';
import { TYPICAL_LOSS as sixes } from '../src/bots/sixes/typical-loss.ts';
import { TYPICAL_LOSS as tenPennies } from '../src/bots/ten-pennies/typical-loss.ts';
import { playGame } from '../src/bots/testing/play-game.ts';
import { seededRandom } from '../src/core/random.ts';
import { findGame, GAME_IDS } from '../src/games/index.ts';
import { lossRate, MEASURED_GAMES, sumOf } from '../src/web/screens/progress/figures.ts';
import { report } from './report.ts';

const REVIEWED = Number(process.env.GAMES ?? 12);
const DRAWS = 20_000;
const TYPICAL = { sixes, 'ten-pennies': tenPennies };

/** Wins cost little to count, so more games are played than are reviewed. */
function playAs(id: string, bot: string, games: number): { wins: number[]; reviews: Review[] } {
  const players = findGame(id).players.usual;
  const bots = [bot, ...Array(players - 1).fill(botOfLevel('casual'))];
  const played = Array.from({ length: games }, (_, seed) => playGame({ id, players, bots, seed }));
  return {
    wins: played.map(({ board: { winners } }) => (winners.includes(0) ? 1 / winners.length : 0)),
    reviews: played.slice(0, REVIEWED).map(({ record }) => review({ record, seat: 0 })),
  };
}

/** How often a few of the better level's games outscore a few of the worse one's, in percent. A tie counts half. */
function ordered<Game>(worse: Game[], better: Game[], score: (games: Game[]) => number): number {
  const random = seededRandom('draws');
  const few = (games: Game[]): Game[] =>
    Array.from({ length: MEASURED_GAMES }, () => games[random.below(games.length)]);
  let right = 0;
  for (let draw = 0; draw < DRAWS; draw++) right += (Math.sign(score(few(better)) - score(few(worse))) + 1) / 2;
  return (100 * right) / DRAWS;
}

for (const id of GAME_IDS) {
  const levels = BOT_LEVELS.map((level) => {
    // A full search would take most of the run.
    const played =
      level === 'expert' ? playAs(id, 'expert:100', 3 * REVIEWED) : playAs(id, botOfLevel(level), 20 * REVIEWED);
    const { reviews } = played;
    const rate = (100 * sumOf(reviews, ({ loss }) => loss)) / sumOf(reviews, ({ decisions }) => decisions);
    const typical = TYPICAL[id][level];
    report(`${id}: ${level} gives away, in 100 decisions`, rate, '');
    report(`Away from typical-loss.ts, which has ${typical}`, Math.abs(Math.max(0, rate) - typical), '', {
      atMost: 3 + typical / 4,
    });
    return played;
  });
  for (let step = 1; step < BOT_LEVELS.length; step++) {
    const [worse, better] = [levels[step - 1], levels[step]];
    const byWins = ordered(worse.wins, better.wins, (wins) => sumOf(wins, (won) => won));
    const byReviews = ordered(worse.reviews, better.reviews, (reviews) => -lossRate(reviews));
    report(
      `${id}: ${MEASURED_GAMES} games put ${BOT_LEVELS[step]} above ${BOT_LEVELS[step - 1]}, by wins`,
      byWins,
      '%',
    );
    report('The same, by reviews', byReviews, '%', { atLeast: byWins });
  }
}
