import type { JSX } from 'preact';
import { BUY, DECLINE, makeMove, TAKE, type TenPenniesMove } from '../../../../games/ten-pennies/move.ts';
import { ASKS, type Ask, type TableSnapshot } from '../../../../room/protocol.ts';
import { prefer } from '../../../data/preferences.ts';
import { nameCard } from '../../../messages/cards/index.ts';
import { t } from '../../../messages/ten-pennies/index.ts';
import { Countdown } from '../../../table/countdown.tsx';
import type { PlayerContext } from '../../../table/table-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Coin } from '../../../ui/coin.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Menu } from '../../../ui/menu.tsx';
import type { View } from './words.ts';

interface Props {
  readonly player: PlayerContext<View>;
}

export const mayAnswer = ({ legal }: TableSnapshot, move: TenPenniesMove): boolean => legal.includes(makeMove(move));

export const isOffered = (snapshot: TableSnapshot): boolean => mayAnswer(snapshot, DECLINE);

/** What the open offer means to a lone player. */
export function offerStatus({ view, snapshot, asked }: PlayerContext<View>): string {
  const card = nameCard(view.discards.at(-1) as string);
  if (snapshot.answer === makeMove(BUY)) return t.waitingToBuy(card);
  if (snapshot.answer !== null && snapshot.ask === 'always') return t.declined(card);
  if (snapshot.ordering) return t.ordering(card);
  if (snapshot.declining) return view.turn === view.seat ? t.drawingForYou(card) : t.decliningForYou(card);
  if (asked && mayAnswer(snapshot, TAKE)) return t.takeOrDraw(card);
  if (asked) return view.turn === view.seat ? t.buyOrDraw(card) : t.buyIt(card);
  return t.onOffer(card);
}

export function AskMenu({ player, onOrders }: Props & { readonly onOrders: () => void }): JSX.Element {
  const { snapshot, shared, send } = player;
  function choose(chosen: Ask | 'orders'): void {
    if (chosen === 'orders') onOrders();
    else void send({ type: 'ask', ask: chosen });
    // One person's choice is not the choice of everyone who shares the device.
    if (!shared && chosen !== 'orders' && chosen !== 'not-this-round') prefer({ ask: chosen });
  }
  return (
    <Menu<Ask | 'orders'>
      icon={snapshot.ask === 'not-this-round' ? 'no-bell' : 'bell'}
      class={classes(snapshot.orders && 'has-orders')}
      label={t.whenToAsk}
      aria-keyshortcuts="A"
      options={[...ASKS.map((ask) => [ask, t.asks[ask]] as const), ['orders', t.orders]]}
      chosen={snapshot.ask}
      onChoose={choose}
    />
  );
}

/** The countdown, which is also the button that asks for longer. */
export function MoreTime({ player, asked }: Props & { readonly asked: readonly TableSnapshot[] }): JSX.Element | null {
  const deadlines = asked.flatMap(({ deadline }) => deadline ?? []);
  if (deadlines.length === 0) return null;
  const extend = (): void => {
    for (const { prompt, seat } of asked)
      void player.send({ type: 'extend', prompt: prompt as string }, seat as number);
  };
  return (
    <>
      <Button class="more-time" title={t.moreTime} aria-keyshortcuts="E" data-act="extend" onClick={extend}>
        <span>
          <Icon name="clock" /> <Countdown until={Math.min(...deadlines)} now={player.link.now} />
        </span>
        <small>{t.moreTime}</small>
      </Button>
      <span class="visually-hidden" role="alert">
        {t.countingDown}
      </span>
    </>
  );
}

interface OfferActionsProps extends Props {
  /** Whether Buy takes taps yet. */
  readonly armed: boolean;
  readonly onBuy: (tap: MouseEvent) => void;
}

/** The countdown's place is kept between the two answers, so they are far apart and never move. */
export function OfferActions({ player, armed, onBuy }: OfferActionsProps): JSX.Element {
  const { view, snapshot, play } = player;
  const mayTake = mayAnswer(snapshot, TAKE);
  return (
    <>
      <Button
        kind="primary"
        aria-keyshortcuts="N"
        data-act="decline"
        data-home
        onClick={() => play([makeMove(DECLINE)])}
      >
        {view.turn === view.seat ? t.draw : t.noThanks}
      </Button>
      {mayTake && (
        <Button aria-keyshortcuts="F" data-act="take" data-guard onClick={() => play([makeMove(TAKE)])}>
          {t.take}
        </Button>
      )}
      <span class={classes('between-answers', mayTake && 'narrow')}>
        <MoreTime player={player} asked={[snapshot]} />
      </span>
      {mayAnswer(snapshot, BUY) && (
        <Button aria-keyshortcuts="B" aria-disabled={!armed} data-act="buy" data-guard onClick={onBuy}>
          <Coin kind="penny" />
          {t.buy}
        </Button>
      )}
    </>
  );
}

/** For an early Buy that the offer has yet to reach. */
export const Withdraw = ({ player }: Props): JSX.Element => (
  <Button aria-keyshortcuts="X" data-act="withdraw" data-guard onClick={() => player.send({ type: 'withdraw' })}>
    {t.withdraw}
  </Button>
);
