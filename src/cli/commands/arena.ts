import { ArenaResults, rotation, shareOfWin } from '../../bots/arena/results.ts';
import { eachSeat } from '../../core/game.ts';
import { readBot } from '../lineup.ts';
import { describeSetUp, readSetUp } from '../set-up.ts';
import { grid, wrap } from '../terminal/layout.ts';
import { harmless, print, printJson } from '../terminal/output.ts';
import { counted, duration, figure, percent } from '../terminal/words.ts';
import { planOf, type RunFlags } from './runs/plan.ts';
import { runGames } from './runs/run.ts';

export interface ArenaFlags extends RunFlags {
  readonly bot: string;
  readonly against: string;
}

function verdict(bot: string, against: string, [low, high]: readonly number[], evenShare: number): string {
  if (low > evenShare) return `${bot} is stronger than ${against}.`;
  if (high < evenShare) return `${bot} is weaker than ${against}.`;
  return 'These games do not tell the two apart: the interval includes an even share.';
}

export async function arena(name: string, flags: ArenaFlags): Promise<void> {
  const setUp = readSetUp(name, flags);
  const { game, players, rules } = setUp;
  const bot = readBot(game, flags.bot);
  const against = readBot(game, flags.against);
  const plan = planOf(setUp, flags, [bot, ...eachSeat(players - 1, against)], true);

  const results = new ArenaResults(players);
  const { tally, seconds } = await runGames(plan, flags, ({ from, winners }) => {
    for (const [place, seats] of winners.entries()) {
      results.add(from + place, shareOfWin(seats, rotation(from + place, players).seat));
    }
    return `wins ${percent(results.winRate)}`;
  });

  const { games, deals, winRate } = results;
  const { moves, choices, thinkingMs } = tally;
  const interval = results.interval();
  const evenShare = 1 / players;
  const msPerMove = choices === 0 ? 0 : thinkingMs / choices;
  if (flags.json) {
    const asked = { game: game.id, players, rules, bot, against, seed: plan.seed };
    return printJson({ ...asked, games, deals, winRate, interval, evenShare, msPerMove, choices, moves, seconds });
  }
  const pace = msPerMove < 1 ? msPerMove.toPrecision(2) : figure(msPerMove, 1);
  print([
    ...wrap(describeSetUp(setUp)),
    ...wrap(harmless(`${bot} against ${players > 2 ? `${players - 1} × ` : ''}${against}`)),
    `${counted(games, 'game')} on ${counted(deals, 'deal')}, seed ${harmless(plan.seed)}, in ${duration(seconds)}`,
    '',
    ...grid(
      [
        ['Wins', `${percent(winRate)} (95% interval ${interval.map(percent).join(' to ')})`],
        ['Even share', percent(evenShare)],
        ['Thinking', `${pace} ms a move, over ${counted(choices, 'move')} with a choice`],
      ],
      'l',
    ),
    '',
    ...wrap(harmless(verdict(bot, against, interval, evenShare))),
  ]);
}
