import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { eachSeat } from '../../core/game.ts';
import type { TenPenniesRules } from '../../games/ten-pennies/house-rules.ts';
import type { Leftover } from '../../games/ten-pennies/ledger.ts';
import { t } from '../messages/pad/index.ts';
import { t as shell } from '../messages/shell/index.ts';
import { Button } from '../widgets/button.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import type { EndDialogProps } from './cards-left-dialog.tsx';
import { TappedHand, TypedHand } from './hand-entry.tsx';
import { endRound } from './model/changes.ts';
import { isTapped, type PadHand } from './model/pad-game.ts';
import { leftoverIn } from './model/sheet.ts';

/** Why the round cannot have ended so. */
function faultIn(leftovers: readonly Leftover[], names: readonly string[]): string | null {
  const uncounted = leftovers.findIndex(({ points, cards }) => points > 0 && cards === 0);
  if (uncounted >= 0) return t.howManyCards(names[uncounted]);
  const empty = names.filter((_, seat) => leftovers[seat].cards === 0);
  return empty.length > 1 ? t.onlyOneOut(empty) : null;
}

/** Typed figures that no hand gives are probably a slip, but the table has the last word. */
function looksWrong({ points, cards }: Leftover, rules: TenPenniesRules): boolean {
  const values = Object.values(rules.points);
  return cards > 0 && (points < cards * Math.min(...values) || points > cards * Math.max(...values));
}

/** The end of a round of Ten Pennies: each player's cards in turn. */
export function HandsDialog({ pad, round, onClose }: EndDialogProps): JSX.Element {
  const { names, saved, sheet } = pad;
  const rules = saved.rules as TenPenniesRules;
  const entry = pad.endOf(round);
  const hands = entry?.kind === 'hands' ? entry.hands : eachSeat<PadHand>(names.length, []);
  const leftovers = hands.map((hand) => leftoverIn(hand, rules));
  const { outcome } = sheet.rounds[round - 1];
  const [seat, setSeat] = useState(0);
  const [prefersTyping, setPrefersTyping] = useState(false);
  const [tried, setTried] = useState(false);
  // Switching to typing and back again does not cost the cards that were tapped.
  const tappedBefore = useRef<PadHand[]>([]);
  const group = useId();

  const hand = hands[seat];
  const left = leftovers[seat];
  const typing = !isTapped(hand) || (prefersTyping && hand.length === 0);
  const fault = faultIn(leftovers, names);
  const last = seat === names.length - 1;
  const setHand = (own: PadHand): void =>
    pad.amendEnd(round, { kind: 'hands', hands: hands.map((other, place) => (place === seat ? own : other)) });

  function switchWay(): void {
    setPrefersTyping(!typing);
    if (!typing) tappedBefore.current[seat] = hand;
    setHand(typing ? (tappedBefore.current[seat] ?? []) : left);
  }

  function finish(): void {
    setTried(true);
    if (fault) return;
    if (!outcome) pad.change(endRound(round, { kind: 'hands', hands }), t.scored(round));
    onClose();
  }

  return (
    <Dialog
      title={t.endOfRound(round)}
      class="pad-hands"
      onClose={onClose}
      closeLabel={shell.close}
      actions={
        <>
          {tried && fault && (
            <p class="note error" role="alert">
              {fault}
            </p>
          )}
          <Button kind={last || outcome ? 'primary' : undefined} onClick={finish}>
            {outcome ? t.done : t.scoreRound}
          </Button>
          <Button kind={last || outcome ? undefined : 'primary'} onClick={() => setSeat((seat + 1) % names.length)}>
            {t.nextPlayer}
          </Button>
        </>
      }
    >
      <fieldset class="choices pad-whose" aria-label={t.columns.player}>
        {names.map((name, place) => (
          <label>
            <input
              type="radio"
              name={group}
              checked={place === seat}
              autofocus={place === seat}
              onChange={() => setSeat(place)}
            />
            <span>{name}</span>{' '}
            <small>{leftovers[place].cards + leftovers[place].points === 0 ? '–' : leftovers[place].points}</small>
          </label>
        ))}
      </fieldset>
      <p class="pad-count" role="status">
        <strong>{names[seat]}</strong>: {t.handCount(left.points, left.cards)}
      </p>
      {typing || !isTapped(hand) ? (
        <TypedHand key={seat} hand={left} onChange={setHand} />
      ) : (
        <TappedHand hand={hand} onChange={setHand} />
      )}
      {looksWrong(left, rules) && <p class="note">{t.looksWrong}</p>}
      <Button kind="quiet" size="small" icon="pencil" onClick={switchWay}>
        {typing ? t.tapInstead : t.typeInstead}
      </Button>
    </Dialog>
  );
}
