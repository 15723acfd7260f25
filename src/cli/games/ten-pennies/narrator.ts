import { inPackOrder, makeCard, parseCard } from '../../../core/card.ts';
import type { RoundEnded } from '../../../core/events.ts';
import type { RoundTerms, TenPenniesEvent } from '../../../games/ten-pennies/events.ts';
import { nameContract, nameNumber } from '../../../games/ten-pennies/terms.ts';
import type { Display } from '../../terminal/display.ts';
import { dealerLine, dealtHand, roundSummary } from '../../terminal/hands.ts';
import { hanging, wrap } from '../../terminal/layout.ts';
import type { Narrator } from '../../terminal/transcript.ts';
import { counted, listed } from '../../terminal/words.ts';

export const roundTitle = (round: number, { totalRounds, contract }: RoundTerms): string =>
  `Round ${round} of ${totalRounds}: ${nameContract(contract)}`;

export function nameWilds({ wildRanks, wildLimit }: RoundTerms): string {
  const limit = wildLimit === 0 ? 'but none may be melded' : `at most ${nameNumber(wildLimit)} to a set`;
  const others = wildRanks.slice(1).map((rank) => (rank === 'A' ? 'aces' : `${rank}s`));
  return `${listed(['Jokers', ...others])} are wild, ${limit}.`;
}

const sorted = (hand: readonly string[]): string[] => inPackOrder(hand.map(parseCard)).map(makeCard);

function describeCut({ cards, dealer }: Extract<TenPenniesEvent, { type: 'cut' }>, display: Display): string[] {
  const cuts = cards.flatMap((card, seat) => (card === null ? [] : `${display.names[seat]} ${display.notation(card)}`));
  return wrap(`The cut: ${listed(cuts)}${dealer === null ? ', a tie' : ''}.`);
}

function describeEnding({ round, out, scored, paid, hands, board }: RoundEnded, display: Display): string[] {
  const ending =
    out === null
      ? `The stock ran out, so round ${round} ended with nobody out.`
      : `${display.names[out]} went out in round ${round}.`;
  return roundSummary(ending, { Paid: paid, Points: scored, Total: board.scores }, hands.map(sorted), display);
}

/** Declines are left out because they are so common, and so are draws whose cards the viewer may not see. */
export const narrator: Narrator<TenPenniesEvent> = (transcript) => {
  const { display } = transcript;
  const act = (seat: number, action: string): void => transcript.addAction(seat, display.notation(action));
  let cuts = 0;
  let wilds = '';
  return (event) => {
    switch (event.type) {
      case 'cut':
        return transcript.addLines([...(cuts++ === 0 ? [''] : []), ...describeCut(event, display)]);
      case 'round-began':
        wilds = nameWilds(event);
        return transcript.addLines([
          '',
          display.heading(roundTitle(event.round, event)),
          dealerLine(event.dealer, display),
        ]);
      case 'dealt':
        return transcript.addLines(dealtHand(event.seat, sorted(event.secret?.cards ?? []), display));
      case 'turned-up':
        return transcript.addLines(hanging('  ', `${wilds} ${display.notation(event.card)} was turned up.`));
      case 'bought':
        return act(event.seat, `bought ${event.card}`);
      case 'took':
        return act(event.seat, `took ${event.card}`);
      case 'drew':
        return event.secret && act(event.seat, `drew ${event.secret.cards.join(' ')}`);
      case 'melded':
        return act(event.seat, `melded ${event.sets.map((cards) => cards.join(' ')).join(' / ')}`);
      case 'laid-off':
        return act(event.seat, `laid ${event.card} on set ${event.set + 1}`);
      case 'swapped':
        return act(event.seat, `swapped ${event.card} for ${event.wild} in set ${event.set + 1}`);
      case 'discarded':
        return act(event.seat, `discarded ${event.card}`);
      case 'restocked':
        return transcript.addLines([`  The stock ran out, and ${counted(event.count, 'discard')} made a new one.`]);
      case 'round-ended':
        return transcript.addLines(describeEnding(event, display));
    }
  };
};
