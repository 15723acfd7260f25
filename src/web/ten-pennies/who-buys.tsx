import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableSnapshot } from '../../room/protocol.ts';
import { nameCard } from '../messages/cards/index.ts';
import { t } from '../messages/ten-pennies/index.ts';
import type { Play, Sitting } from '../table/game-table.ts';
import { Button } from '../widgets/button.tsx';
import { Coin } from '../widgets/coin.tsx';
import { isOffered, MoreTime } from './offer.tsx';
import type { View } from './words.ts';
import './who-buys.css';

export interface SharedOffer extends Pick<Play, 'status' | 'actions' | 'panel'> {
  /** Answers for everyone at the device. */
  settle(): Promise<void>;
}

/** More names than this need all the room. */
const MOST_WITH_HELP = 4;

/** One question for all who share the device. Any of them may want the card; the first in seat order gets it. */
export function useSharedOffer(sitting: Sitting<View>): SharedOffer | null {
  const { link, view, names, playing, peek } = sitting;
  const place = ({ seat }: TableSnapshot): number =>
    ((seat as number) - (view.turn as number) + view.players) % view.players;
  const asked = link.snapshots.value.filter(isOffered).sort((a, b) => place(a) - place(b));
  const prompt = asked[0]?.prompt as string;
  const [raised, setRaised] = useState({ prompt, seats: [] as number[] });
  if (!sitting.shared || !playing || asked.length === 0) return null;

  const seats = asked.map(({ seat }) => seat as number);
  const wanting = raised.prompt === prompt ? raised.seats : [];
  const first = seats.find((seat) => wanting.includes(seat));
  const toggle = (seat: number): void =>
    setRaised({
      prompt,
      seats: wanting.includes(seat) ? wanting.filter((other) => other !== seat) : [...wanting, seat],
    });

  async function settle(): Promise<void> {
    peek(null);
    for (const { seat, prompt: own } of asked) {
      const move = wanting.includes(seat as number) ? 'buy' : 'decline';
      if (!(await sitting.send({ type: 'move', prompt: own as string, move }, seat as number))) return;
    }
  }

  const want = (seat: number, words: string): JSX.Element => (
    <Button aria-pressed={wanting.includes(seat)} data-act={`want-${seat}`} onClick={() => toggle(seat)}>
      {wanting.includes(seat) && <Coin kind="penny" />}
      <span>{words}</span>
    </Button>
  );

  const peeking = view.seat;
  return {
    settle,
    status: t.whoBuys(nameCard(view.discards.at(-1) as string)),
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
            onClick={settle}
          >
            {first === undefined ? t.nobody : t.buys(names[first])}
          </Button>
          <MoreTime sitting={sitting} asked={asked} />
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
      <div class="who-buys">
        {seats.length <= MOST_WITH_HELP && <p>{t.whoBuysHow}</p>}
        <ol>
          {seats.map((seat) => (
            <li key={seat}>
              {want(seat, names[seat])}
              <Button
                icon="eye"
                label={t.peek(names[seat])}
                data-act={`peek-${seat}`}
                data-guard
                onClick={() => peek(seat)}
              />
            </li>
          ))}
        </ol>
      </div>
    ),
  };
}
