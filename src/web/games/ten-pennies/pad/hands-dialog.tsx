import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { quote } from '../../../../core/refusal.ts';
import type { TenPenniesLedger } from '../../../../games/ten-pennies/ledger.ts';
import { largestHand } from '../../../../games/ten-pennies/rules.ts';
import {
  type HandsEntry,
  isTapped,
  leftoverIn,
  type PadHand,
  type TypedHand,
  type TypedHands,
} from '../../../../pad/games/ten-pennies/scoring.ts';
import { countIn } from '../../../../pad/sheet.ts';
import { t } from '../../../messages/pad/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import type { EndDialogProps } from '../../../screens/pad/game-pad.ts';
import { seatColour } from '../../../ui/avatar.tsx';
import { Button } from '../../../ui/button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { SeatName } from '../../../ui/seat-name.tsx';
import { faultIn, type HandFault, unreadIn } from './check-hands.ts';
import { CardKeys, FigureBoxes } from './hand-entry.tsx';
import { type Figure, handFrom, isBlank, isPossible, textOf } from './typed-hand.ts';
import './hands-dialog.css';

function explain(fault: HandFault, names: readonly string[]): string {
  const name = names[fault.seat];
  if (fault.code === 'several-out') return t.onlyOneOut(fault.seats.map((seat) => names[seat]));
  if (fault.code === 'no-cards') return t.howManyCards(name);
  const text = quote(fault.text);
  return fault.code === 'too-large' ? t.tooLarge(name, text) : `${t.notANumber(name, text)} ${t.typeANumber}`;
}

/**
 * The end of a round of Ten Pennies: each player's cards in turn. Switching between tapping and typing changes no hand.
 * Tapped cards count where there are any, and otherwise what was typed.
 */
export function HandsDialog({
  pad,
  draft,
  action,
  cancel,
  onChange,
  onConfirm,
  onClose,
}: EndDialogProps<TenPenniesLedger, HandsEntry, TypedHands>): JSX.Element {
  const { names, sheet } = pad;
  const { rules } = sheet.ledger;
  const { hands } = draft.entry;
  const leftovers = hands.map((hand) => leftoverIn(hand, rules));
  const typed = hands.map((hand, seat) => draft.typed?.[seat] ?? (isTapped(hand) ? null : textOf(hand)));
  const counting = typed.map((text, seat) => (isTapped(hands[seat]) ? null : text));
  // A new object each time, so that going to a box again gives it the focus again.
  const [at, setAt] = useState<{ seat: number; typing: boolean; focus?: Figure }>({ seat: 0, typing: !!counting[0] });
  /** Whether confirming has been tried: at all, and with the hands as they stand. */
  const [tried, setTried] = useState<'never' | 'earlier' | 'these'>('never');
  const count = useRef<HTMLParagraphElement>(null);
  /** Tapping a name moves the focus to its boxes. Choosing one with the arrow keys does not. */
  const byPointer = useRef(false);
  const group = useId();

  useLayoutEffect(() => {
    if (at.focus) count.current?.parentElement?.querySelector<HTMLElement>(`[name=${at.focus}]`)?.focus();
  }, [at]);

  const { seat, typing } = at;
  const hand = hands[seat];
  const left = leftovers[seat];
  const unread = unreadIn(counting, seat);
  const fault = faultIn(leftovers, counting);
  // A hand that cannot be is probably a mistake, but the players may score it anyway.
  function doubt(place: number): string | null {
    const { points, cards } = leftovers[place];
    if (cards === 0 || unreadIn(counting, place)) return null;
    if (counting[place] && !isPossible(leftovers[place], rules)) return t.impossible(names[place], points, cards);
    const round = sheet.rounds[draft.round - 1];
    const most = round && largestHand(rules, countIn(round, 'buy', place));
    return cards > most ? t.tooMany(names[place], most) : null;
  }
  const doubtful = [...hands.keys()].filter(doubt);
  const asking = tried === 'these' && !fault && doubtful.length > 0;
  const refused = tried === 'never' ? undefined : fault;
  const last = seat === names.length - 1;

  /** A hand is shown in the way that it was entered, and an empty one in the way that is in use. */
  function goTo(place: number, focus?: Figure): void {
    setAt({ seat: place, typing: !!counting[place] || (typing && leftovers[place].cards === 0), focus });
  }
  const goOn = (): void => goTo((seat + 1) % names.length, 'points');

  function setHand(own: PadHand, text: TypedHand | null): void {
    const put = <Item,>(items: readonly Item[], item: Item): Item[] =>
      items.map((other, place) => (place === seat ? item : other));
    onChange({ round: draft.round, entry: { kind: 'hands', hands: put(hands, own) }, typed: put(typed, text) });
    if (tried === 'these') setTried('earlier');
  }

  /** If a hand is refused or doubtful, this shows that hand, so that it can be corrected at once. */
  function finish(): void {
    setTried('these');
    if (fault) goTo(fault.code === 'several-out' && fault.seats.includes(seat) ? seat : fault.seat, fault.figure);
    else if (doubtful.length > 0 && !asking) goTo(doubtful[0], 'points');
    else onConfirm();
  }

  function summary(place: number): string {
    const { points, cards } = leftovers[place];
    if (unreadIn(counting, place)) return '?';
    return points + cards === 0 ? '–' : `${points}${doubtful.includes(place) ? ' ?' : ''}`;
  }

  return (
    <Dialog
      title={t.endOfRound(draft.round)}
      class="pad-hands"
      onClose={onClose}
      closeLabel={shell.close}
      actions={
        <>
          {(refused || asking) && (
            <p class={refused ? 'note error' : 'note'} role="alert">
              {refused ? explain(refused, names) : doubtful.map(doubt).join(' ')}
            </p>
          )}
          {cancel}
          <Button kind={last || cancel ? 'primary' : undefined} data-once onClick={finish}>
            {asking ? t.scoreAnyway : action}
          </Button>
          <Button kind={last || cancel ? undefined : 'primary'} data-once onClick={goOn}>
            {t.nextPlayer}
          </Button>
        </>
      }
    >
      <fieldset
        class="choices pad-whose"
        aria-label={t.columns.player}
        onPointerDown={() => {
          byPointer.current = true;
        }}
        onKeyDown={() => {
          byPointer.current = false;
        }}
      >
        {names.map((_, place) => (
          <label class={classes(place === seat && 'chosen')} style={{ borderBottomColor: seatColour(place) }}>
            <input
              type="radio"
              name={group}
              checked={place === seat}
              autofocus={place === seat}
              onChange={() => goTo(place, byPointer.current ? 'points' : undefined)}
            />
            <SeatName names={names} seat={place} plain /> <small>{summary(place)}</small>
          </label>
        ))}
      </fieldset>
      <p class="pad-count" role="status" ref={count}>
        <SeatName names={names} seat={seat} /> <span>{unread ? '?' : t.handCount(left.points, left.cards)}</span>
      </p>
      {typing ? (
        <FigureBoxes
          key={seat}
          hand={counting[seat] ?? textOf(left)}
          refused={refused?.seat === seat && refused.code !== 'several-out' ? refused.figure : undefined}
          onChange={(text) => setHand(handFrom(text), isBlank(text) ? null : text)}
          onDone={last ? finish : goOn}
        />
      ) : (
        <CardKeys
          hand={isTapped(hand) ? hand : []}
          hint={counting[seat] ? t.typedStands : t.tapCards}
          onChange={(cards) => setHand(cards.length === 0 && typed[seat] ? handFrom(typed[seat]) : cards, typed[seat])}
        />
      )}
      <Button kind="quiet" size="small" icon="pencil" onClick={() => setAt({ seat, typing: !typing, focus: 'points' })}>
        {typing ? t.tapInstead : t.typeInstead}
      </Button>
      <div role="status">
        {unread?.code === 'not-a-number' && !refused && <p class="small muted">{t.typeANumber}</p>}
        {!asking && doubtful.includes(seat) && <p class="note small">{doubt(seat)}</p>}
      </div>
    </Dialog>
  );
}
