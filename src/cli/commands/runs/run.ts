// Shares a run's games out among threads, and adds up what they report.
import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Program } from '../../exec/program.ts';
import { withPrograms } from '../../exec/programs.ts';
import { progressBar } from '../../terminal/progress.ts';
import { counted, figure } from '../../terminal/words.ts';
import { type AskProgram, type Batch, batchPlayer, type PlayBatch, type TellProgram } from './batch.ts';
import type { Plan, RunFlags } from './plan.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';
import { startThread } from './thread.ts';

/** How long a batch should take. Shorter ones cost more in messages; longer ones stall the bar and leave threads idle. */
const BATCH_MS = 50;

export interface Outcome {
  readonly tally: Tally;
  /** Time playing, start-up left out. */
  readonly seconds: number;
}

/** Sees each batch as it ends, and may give a note for the progress bar. The batch's thread waits for it. */
export type OnBatch = (batch: Batch) => string | Promise<string>;

async function shareOut(plan: Plan, workers: readonly PlayBatch[], onBatch?: OnBatch): Promise<Outcome> {
  const tally = emptyTally(plan.players);
  const bar = progressBar();
  const showProgress = (note = ''): void =>
    bar.show(
      tally.games / plan.games,
      () => `${figure(tally.games)} of ${counted(plan.games, 'game')}${note && `, ${note}`}`,
    );
  showProgress();
  let next = 0;
  async function keepBusy(play: PlayBatch): Promise<void> {
    for (let size = 1; next < plan.games; ) {
      const count = Math.min(size, Math.ceil((plan.games - next) / workers.length));
      const started = performance.now();
      next += count;
      const batch = await play(next - count, count);
      size = performance.now() - started < BATCH_MS ? count * 2 : Math.ceil(count * 0.75);
      addTally(tally, batch.tally);
      showProgress(await onBatch?.(batch));
      // Games played in this thread would otherwise keep signals waiting.
      await nextTurn();
    }
  }
  const began = performance.now();
  try {
    await Promise.all(workers.map(keepBusy));
    return { tally, seconds: (performance.now() - began) / 1000 };
  } finally {
    next = plan.games;
    bar.clear();
  }
}

function jobsFor({ games, results }: Plan, { jobs }: RunFlags, hasPrograms: boolean): number {
  // A result must follow the questions of its own game, or the bot could not tell which answers earned it.
  if (hasPrograms && results) return 1;
  // By default an exec: bot gets its games in order, so that a run is repeatable even if the bot remembers earlier games.
  return Math.min(games, jobs ?? (hasPrograms ? 1 : availableParallelism()));
}

export const runGames = (plan: Plan, flags: RunFlags, onBatch?: OnBatch): Promise<Outcome> =>
  withPrograms(plan.bots, flags.timeout, async (programs) => {
    const ask: AskProgram = (player, question) => (programs[player] as Program).ask(question);
    const tell: TellProgram = (player, result) => programs[player]?.tellResult(result);
    const jobs = jobsFor(plan, flags, programs.some(Boolean));
    if (jobs === 1) return shareOut(plan, [batchPlayer(plan, ask, plan.results ? tell : undefined)], onBatch);
    const threads = Array.from({ length: jobs }, () => startThread(plan, ask));
    try {
      await Promise.all(threads.map(({ ready }) => ready));
      const workers = threads.map(({ play }) => play);
      return await shareOut(plan, workers, onBatch);
    } finally {
      await Promise.all(threads.map((thread) => thread.stop()));
    }
  });
