import { vi } from 'vitest';
import { positionSeed } from '../../bots/bot.ts';
import { think } from '../../bots/index.ts';

/** Plays a link's one seat as `bot` would, under fake timers, until the game is over or `stop` says so. */
export async function playAs(link, bot, stop = () => false) {
  await vi.advanceTimersByTimeAsync(0);
  for (
    let table = link.snapshots.value[0];
    table.status === 'playing' && !stop(table);
    [table] = link.snapshots.value
  ) {
    const { prompt, view, seat } = table;
    link.dismiss(view.roundScores.length);
    if (view.toMove === seat)
      await link.send({ type: 'move', prompt, move: think({ bot, view, seed: positionSeed(view) }) });
    else await vi.advanceTimersByTimeAsync(1000);
  }
}
