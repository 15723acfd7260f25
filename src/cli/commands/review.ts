import { review as findMistakes, type Mistake, type Review } from '../../bots/review.ts';
import { sightOf } from '../../core/game.ts';
import { replay } from '../../core/record.ts';
import type { CheckedRecord } from '../../games/check-record.ts';
import { findGame } from '../../games/index.ts';
import { requireSeat } from '../flags.ts';
import { terminalGame } from '../games/index.ts';
import { STANDARD_INPUT, withRecordFile } from '../record-file.ts';
import { type Display, displayFor } from '../terminal/display.ts';
import { hanging, wrap } from '../terminal/layout.ts';
import { harmless, print, printJson } from '../terminal/output.ts';
import { progressBar } from '../terminal/progress.ts';
import { counted, figure, shellPath } from '../terminal/words.ts';

export interface ReviewFlags {
  readonly seat: number;
  readonly json?: boolean;
}

const GAINS: Record<Review['unit'], string> = {
  percent: 'percentage points more chance to win the game',
  points: 'points better against the others',
};

/** The table as the seat saw it before each mistake, by the mistake's place in the log. */
function positionsOf(
  record: CheckedRecord,
  seat: number,
  mistakes: readonly Mistake[],
  display: Display,
): Map<number, string[]> {
  const positions = new Map<number, string[]>();
  replay(findGame(record.game), record, {
    before(_, state, index) {
      if (!mistakes.some((mistake) => mistake.index === index)) return;
      positions.set(index, terminalGame(record.game).controls.table(sightOf(state, seat), display));
    },
  });
  return positions;
}

function describe(file: string, record: CheckedRecord, seat: number, { unit, decisions, mistakes }: Review): string[] {
  const display = displayFor(record, seat);
  const positions = positionsOf(record, seat, mistakes, display);
  const name = displayFor(record).names[seat];
  if (decisions === 0) return wrap(`${name} had no choice to make, so there is nothing to review.`);
  const faced = `${name} had a choice ${counted(decisions, 'time')}`;
  if (mistakes.length === 0)
    return wrap(`${faced}, and no other move was clearly better, judged on what could be seen then.`);
  const tryAgain = `potluck play --resume ${file === STANDARD_INPUT ? 'FILE' : harmless(shellPath(file))} --seat ${seat}`;
  return [
    ...wrap(
      `${faced}. Judged only on what could be seen then, ${mistakes.length === 1 ? 'this' : 'these'} cost the most.`,
    ),
    ...mistakes.flatMap(({ index, move, better, cost, noise, reason }) => [
      '',
      ...(positions.get(index) ?? []),
      '',
      ...hanging('  You chose ', display.notation(move)),
      ...hanging('  Better    ', display.bold(display.notation(better))),
      ...hanging('  By about  ', `${figure(cost, 1)} ${GAINS[unit]} (±${figure(noise, 1)})`),
      ...hanging('  Why       ', reason.message),
      `  Try it    ${tryAgain} --before ${index + 1}`,
    ]),
  ];
}

export const review = (file: string, { seat, json }: ReviewFlags): Promise<void> =>
  withRecordFile(file, (record) => {
    requireSeat(seat, record.players);
    const bar = progressBar();
    let found: Review;
    try {
      found = findMistakes({ record, seat }, (done) => bar.show(done, () => 'Thinking'));
    } finally {
      bar.clear();
    }
    if (!json) return print(describe(file, record, seat, found));
    const mistakes = found.mistakes.map(({ index, ...mistake }) => ({ entry: index + 1, ...mistake }));
    printJson({ game: record.game, seat, ...found, mistakes });
  });
