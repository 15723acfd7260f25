import type { Board } from '../../core/board.ts';
import type { Report } from '../../core/events.ts';
import { replay as replayLog } from '../../core/record.ts';
import type { CheckedRecord } from '../../games/check-record.ts';
import { findGame } from '../../games/index.ts';
import { resultOf } from '../../games/result.ts';
import { describeError, Failure, reportOf, WrongCall } from '../failure.ts';
import { terminalGame } from '../games/index.ts';
import { STANDARD_INPUT, withRecordFile } from '../record-file.ts';
import { describeSetUp } from '../set-up.ts';
import { displayFor } from '../terminal/display.ts';
import { wrap } from '../terminal/layout.ts';
import { complain, harmless, print, printJson } from '../terminal/output.ts';
import { gameSummary } from '../terminal/score-sheet.ts';
import { Transcript } from '../terminal/transcript.ts';

const LINES_A_WRITE = 2000;

/** `leaders` is set for a game that was ended early, and they have then been paid. */
function replayToEnd(record: CheckedRecord, report?: Report): { board: Board; leaders?: number[] } {
  const game = findGame(record.game);
  const { board } = replayLog(game, record, { report });
  if (!record.endedEarly || board.over) return { board };
  game.endEarly(board, report);
  return { board, leaders: game.leaders(board) };
}

function printGame(record: CheckedRecord): void {
  const { narrator, scoring } = terminalGame(record.game);
  const display = displayFor(record);
  const lines = wrap(describeSetUp({ ...record, game: findGame(record.game) }));
  const transcript = new Transcript(narrator, display, (line) => {
    if (lines.push(line) >= LINES_A_WRITE) print(lines.splice(0));
  });
  const { board, leaders } = replayToEnd(record, transcript.report);
  transcript.addLines(gameSummary(scoring, board, display, leaders));
  print(lines);
}

export async function replay(files: readonly string[], { json }: { json?: boolean }): Promise<void> {
  if (files.filter((file) => file === STANDARD_INPUT).length > 1) {
    throw new WrongCall('Standard input ("-") can be read only once');
  }
  const results: object[] = [];
  for (const file of files) {
    try {
      await withRecordFile(file, (record) => {
        // The whole record is checked first, so that nothing of a bad one is printed.
        const { board, leaders } = replayToEnd(record);
        results.push({ ...resultOf(findGame(record.game), board), ...(leaders && { leaders }) });
        if (json) return;
        if (files.length > 1) print([...(results.length > 1 ? [''] : []), `==> ${harmless(file)} <==`]);
        printGame(record);
      });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      process.exitCode = error.status;
      results.push({ error: reportOf(error) });
      complain(describeError(reportOf(error)));
    }
  }
  if (json) printJson(files.length === 1 ? results[0] : results);
}
