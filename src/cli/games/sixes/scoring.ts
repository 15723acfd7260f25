import { seatsWith } from '../../../core/game.ts';
import { listOf } from '../../../core/linked-list.ts';
import type { Sixes } from '../../../games/sixes/board.ts';
import type { Scoring } from '../../terminal/score-sheet.ts';
import { counted, listed } from '../../terminal/words.ts';

export const scoring: Scoring<Sixes> = {
  sheetTitle: 'Score sheet: chips after each round',

  sheetRows({ roundScores, scores, pot, over, rounds }) {
    const rows = listOf(roundScores).map((chips, place) => [`Round ${place + 1}`, ...chips.map(String)]);
    return pot > 0 || rounds === 0 ? [...rows, [over ? 'End' : 'Now', ...scores.map(String)]] : rows;
  },

  whyOver({ scores, round, rounds }, { names }) {
    const broke = listed(seatsWith(scores, 0).map((seat) => names[seat]));
    if (!scores.includes(0)) return `The game ends after ${counted(rounds, 'round')}.`;
    return rounds === round
      ? `${broke} ran out of chips, which ends the game.`
      : `${broke} paid a last chip to pass, which ends the game at once.`;
  },

  winningScore: ({ scores, pot }, winners) =>
    counted(scores[winners[0]], 'chip') + (pot > 0 ? `. The pot of ${pot} stays unwon` : ''),
};
