import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { BUY, DECLINE, makeMove, TAKE } from '../../../../games/ten-pennies/move.ts';
import { distinctNames } from '../../../../room/names.ts';
import type { TableSnapshot } from '../../../../room/protocol.ts';
import { nameCard } from '../../../messages/cards/index.ts';
import { t } from '../../../messages/sharing/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { t as table } from '../../../messages/table/index.ts';
import { Cover } from '../../../table/cover.tsx';
import type { Controls, PlayerContext } from '../../../table/table-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Coin } from '../../../ui/coin.tsx';
import { isDoubleTap } from '../../../ui/double-tap.ts';
import { SeatName } from '../../../ui/seat-name.tsx';
import { toast } from '../../../ui/toast.ts';
import { isOffered, MoreTime, mayAnswer } from './offer.tsx';
import { isUndecided } from './use-asking.ts';
import type { View } from './words.ts';
import './who-buys.css';

export interface SharedOffer extends Pick<Controls, 'status' | 'actions' | 'panel'> {
  /** Answers for everyone at the device. */
  settle(): Promise<void>;
}

export interface SharedOffers {
  /** The question, once it is put to the people at the device. */
  readonly sharedOffer?: SharedOffer;
  /** Puts the question for a card that is passing because nobody here is likely to want it. */
  stopOffer?(): void;
}

/** More names than this need all the room. */
const MOST_WITH_HELP = 4;
const MOST_IN_TWO_COLUMNS = 6;

/** Who at the device wants the card of one offer. */
interface BuyRequest {
  readonly prompt: string;
  readonly seats: readonly number[];
  readonly card: string;
  readonly round: number;
  /** How many events the round had had when the card was on offer. */
  readonly since: number;
}

/** Who bought the card, once someone has. */
function buyerOf({ round, since }: BuyRequest, { view, events }: PlayerContext<View>): number | undefined {
  const closing = view.round === round ? events.slice(since).find(({ type }) => type !== 'declined') : undefined;
  return closing?.type === 'bought' ? closing.seat : undefined;
}

/** Tells those who wanted a card that it went to someone else. */
function useBuyRequest(player: PlayerContext<View>): [BuyRequest | null, (request: BuyRequest) => void] {
  const [request, setRequest] = useState<BuyRequest | null>(null);
  const buyer = request ? buyerOf(request, player) : undefined;
  useEffect(() => {
    if (!request || buyer === undefined) return;
    const shown = distinctNames(player.names);
    const others = request.seats.filter((seat) => seat !== buyer).map((seat) => shown[seat]);
    // A callout beside the hand would disappear at the bot's next move, before it could be read.
    if (others.length > 0) toast(t.boughtFirst(shown[buyer], nameCard(request.card), others));
    setRequest(null);
  }, [request, buyer]);
  return [request, setRequest];
}

/** One question for all who share the device. Any of them may want the card; the first in turn gets it. */
export function useSharedOffer(player: PlayerContext<View>): SharedOffers {
  const { link, view, playing, peek } = player;
  const [request, setRequest] = useBuyRequest(player);
  const [look, setLook] = useState<{ readonly prompt: string; readonly seat: number } | null>(null);
  const lastTap = useRef<MouseEvent | null>(null);
  const place = ({ seat }: TableSnapshot): number =>
    ((seat as number) - (view.turn as number) + view.players) % view.players;
  const asked = link.snapshots.value.filter(isOffered).sort((a, b) => place(a) - place(b));
  // Someone who may take the card for free is handed the device first, and answers with their cards in sight.
  const open = playing && asked.length > 0 && !asked.some(isUndecided) && !mayAnswer(asked[0], TAKE);
  const passing = asked.filter(({ declining }) => declining);
  const stopped = open && asked.some(({ declining, ordering }) => !declining && !ordering);
  const stopOffer = (): void => {
    for (const { prompt, seat } of passing)
      void player.send({ type: 'extend', prompt: prompt as string }, seat as number);
  };
  // Once the question is put, it is put to all. Otherwise those who dropped out would show who is interested.
  useEffect(() => {
    if (stopped) stopOffer();
  }, [stopped, asked[0]?.prompt]);
  if (!stopped) return open && passing.length > 0 ? { stopOffer } : {};

  const names = distinctNames(player.names);
  const prompt = asked[0].prompt as string;
  const card = view.discards.at(-1) as string;
  const seats = asked.map(({ seat }) => seat as number);
  const wanting = request?.prompt === prompt ? request.seats : [];
  const first = seats.find((seat) => wanting.includes(seat));
  const toggle = (seat: number): void =>
    setRequest({
      prompt,
      card,
      round: view.round,
      since: player.events.length,
      seats: wanting.includes(seat) ? wanting.filter((other) => other !== seat) : [...wanting, seat],
    });

  async function settle(): Promise<void> {
    peek(null);
    for (const { seat, prompt: own, ordering } of asked) {
      if (ordering && !wanting.includes(seat as number)) continue;
      const move = makeMove(wanting.includes(seat as number) ? BUY : DECLINE);
      if (!(await player.send({ type: 'move', prompt: own as string, move }, seat as number))) return;
    }
  }

  /** For buttons that take each other's place while the question stays the same, which `data-guard` cannot see. */
  const single =
    (act: () => unknown) =>
    (tap: MouseEvent): void => {
      if (tap.detail > 0 && lastTap.current && isDoubleTap(lastTap.current, tap)) return;
      lastTap.current = tap;
      act();
    };

  if (look?.prompt === prompt && seats.includes(look.seat)) {
    const uncover = (): void => {
      setLook(null);
      peek(look.seat);
    };
    const sharedOffer = {
      settle,
      status: table.passTo(names[look.seat]),
      actions: (
        <Button key="cancel" data-act="hide" onClick={single(() => setLook(null))}>
          {shell.cancel}
        </Button>
      ),
      panel: <Cover name={names[look.seat]} onUncover={single(uncover)} />,
    };
    return { sharedOffer };
  }

  const ifOffered = (seat: number, act: () => void) => (): void =>
    seats.includes(seat) ? act() : player.explain(t.notOffered(names[seat]));

  const want = (seat: number, words: ComponentChildren): JSX.Element => (
    <Button
      aria-pressed={wanting.includes(seat)}
      aria-disabled={!seats.includes(seat)}
      data-act={`want-${seat}`}
      onClick={ifOffered(seat, () => toggle(seat))}
    >
      {wanting.includes(seat) && <Coin kind="penny" />}
      {words}
    </Button>
  );

  // Everyone at the device keeps one place, whoever is on turn and whomever the offer reaches.
  const people = link.snapshots.value.map(({ seat }) => seat as number);
  const many = people.length > MOST_IN_TWO_COLUMNS;
  const peeking = view.seat;
  const sharedOffer = {
    settle,
    status: t.whoBuys(nameCard(card)),
    actions:
      peeking === null ? (
        <>
          <Button
            key={prompt}
            kind="primary"
            aria-keyshortcuts="N"
            data-act="settle"
            data-home
            data-guard
            onClick={single(settle)}
          >
            {first === undefined ? t.nobody : t.buys(names[first])}
          </Button>
          <MoreTime player={player} asked={asked} />
        </>
      ) : (
        <>
          {want(peeking, t.wantIt)}
          <Button kind="primary" data-act="hide" data-home onClick={() => peek(null)}>
            {t.hideCards}
          </Button>
        </>
      ),
    panel: (
      <div class={classes('who-buys', many && 'many')}>
        {people.length <= MOST_WITH_HELP && <p>{t.whoBuysHow}</p>}
        <ol>
          {people.map((seat) => (
            <li key={seat}>
              {want(seat, <SeatName names={names} seat={seat} plain={many} />)}
              <Button
                icon="eye"
                label={t.peek(names[seat])}
                aria-disabled={!seats.includes(seat)}
                data-act={`peek-${seat}`}
                data-guard
                onClick={single(ifOffered(seat, () => setLook({ prompt, seat })))}
              />
            </li>
          ))}
        </ol>
      </div>
    ),
  };
  return { sharedOffer };
}
