import { eachSeat } from '../../../core/game.ts';
import type { SixesEvent } from '../../../games/sixes/events.ts';
import { dealerLine, dealtHand, roundSummary } from '../../terminal/hands.ts';
import type { Narrator } from '../../terminal/transcript.ts';
import { counted } from '../../terminal/words.ts';

export const narrator: Narrator<SixesEvent> = (transcript) => {
  const { display } = transcript;
  const passes = eachSeat(display.names.length, 0);
  return (event) => {
    switch (event.type) {
      case 'round-began':
        passes.fill(0);
        return transcript.addLines(['', display.heading(`Round ${event.round}`), dealerLine(event.dealer, display)]);
      case 'dealt':
        return transcript.addLines(dealtHand(event.seat, event.secret?.cards ?? [], display));
      case 'paid':
        if (event.reason === 'ante')
          transcript.addAction(event.seat, `paid an ante of ${counted(event.amount, 'chip')}`);
        return;
      case 'played':
        return transcript.addAction(event.seat, `played ${display.notation(event.card)}`);
      case 'passed':
        passes[event.seat]++;
        return transcript.addAction(
          event.seat,
          `${event.optional ? 'passed' : 'could not play'}, and ${event.free ? 'had no chip to pay' : 'paid a chip'}`,
        );
      case 'round-ended': {
        const { round, scored, paid, hands, board } = event;
        const winner = event.out as number;
        const pot = scored[winner] === 0 ? 'but the pot was empty' : `and took ${counted(scored[winner], 'chip')}`;
        const ending = `${display.names[winner]} won round ${round}, ${pot}.`;
        const columns = { Passes: passes, Paid: paid, Won: scored, Chips: board.scores };
        return transcript.addLines(roundSummary(ending, columns, hands, display));
      }
    }
  };
};
