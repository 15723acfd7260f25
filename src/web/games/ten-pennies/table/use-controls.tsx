import { BUY, DECLINE, makeMove, TAKE } from '../../../../games/ten-pennies/move.ts';
import { nameCard } from '../../../messages/cards/index.ts';
import { t } from '../../../messages/ten-pennies/index.ts';
import type { HeldCard } from '../../../table/hand/hand-order.ts';
import { useArmed } from '../../../table/input/use-armed.ts';
import type { CardMarks, Controls, PlayerContext } from '../../../table/table-ui.ts';
import { Centre } from './centre.tsx';
import { AskMenu, isOffered, mayAnswer, OfferActions, offerStatus, Withdraw } from './offer.tsx';
import type { Group } from './staging.ts';
import { Tray } from './tray.tsx';
import { ConfirmDiscard, LayOffOrSwap, setsFittingAll, TurnActions } from './turn-actions.tsx';
import { useAsking } from './use-asking.ts';
import { useOrders } from './use-orders.tsx';
import { type Turn, useTurn } from './use-turn.ts';
import type { SharedOffers } from './who-buys.tsx';
import { nameContract, type View } from './words.ts';

const has = (cards: Group, card: HeldCard): boolean => cards.some(({ id }) => id === card.id);

function turnStatus({ view, hand }: PlayerContext<View>, turn: Turn): string {
  if (turn.staged.length > 0) return t.staging;
  const { picked, suggested } = turn;
  if (picked.length > 1 && setsFittingAll(turn, picked).length === 0) return t.setOrDiscard;
  const toDiscard = picked.length === 1 ? t.confirmDiscard : t.pickDiscard;
  if (!view.down[turn.sight.seat]) return suggested ? t.canLay(nameContract(view.contract)) : toDiscard;
  if (hand.some((card) => turn.setsFitting(card).length > 0)) return t.canLayOff;
  return suggested && picked.length === 0 ? t.canLayMore : toDiscard;
}

export function useControls(player: PlayerContext<View>, { sharedOffer, stopOffer }: SharedOffers = {}): Controls {
  const { view, snapshot, hand, names, playing, dragged } = player;
  const turn = useTurn(player);
  useAsking(player);
  const mayTake = player.asked && mayAnswer(snapshot, TAKE);
  const offered = mayTake || (!player.shared && player.asked && isOffered(snapshot));
  const mayDraw = offered && view.turn === view.seat;
  // Someone who asked not to be asked sees no buttons, though a tap on the card still buys it.
  const prompted = offered && (mayDraw || !snapshot.declining);
  const mayBuy = offered && mayAnswer(snapshot, BUY);
  const armed = useArmed(mayBuy ? `${snapshot.prompt} ${prompted}` : null);
  const passing = Boolean(stopOffer) || (offered && snapshot.declining && snapshot.ask === 'if-needed');
  const orders = useOrders(player, turn.sight, passing);
  const withdrawable = playing && !player.shared && snapshot.answer === makeMove(BUY);
  const staged = turn.staged.flat();
  const suggested = turn.suggested?.flat() ?? [];

  /** Dragging one of the picked cards brings the others along. */
  function carried(id: string | null): Group {
    const card = hand.find((each) => each.id === id);
    if (!card) return [];
    return has(turn.picked, card) ? turn.picked : [card];
  }
  const inPlay = dragged ? carried(dragged) : turn.picked;

  function drop(id: string, target: string): unknown {
    if (id === 'stock' || id === 'pile') {
      return offered && target === 'hand' && player.play([makeMove(id === 'stock' ? DECLINE : mayTake ? TAKE : BUY)]);
    }
    const cards = carried(id);
    const [kind, number] = target.split('-');
    if (cards.length === 0) return;
    if (kind === 'pile') return turn.discard(cards.filter((card) => card.id === id));
    if (kind === 'set') return turn.playOn(cards, Number(number));
    if (kind === 'tray') return turn.stage(cards, number ? Number(number) : undefined);
    return kind === 'hand' && has(staged, cards[0]) && turn.takeBack(cards[0]);
  }

  function marks(card: HeldCard): CardMarks {
    if (!turn.mine) return { away: has(staged, card) };
    const fitting = turn.setsFitting(card).length > 0 && t.fitsASet;
    const wanted = staged.length === 0 && has(suggested, card) && t.makesASet;
    return { picked: has(turn.picked, card), away: has(staged, card), lit: fitting || wanted };
  }

  function onStock(): unknown {
    if (sharedOffer) return sharedOffer.settle();
    return mayDraw
      ? player.play([makeMove(DECLINE)])
      : playing && view.seat !== null && player.explain(t.noDraw, { id: 'stock' });
  }

  /** A key or a screen reader, which has no `detail`, cannot be aimed at the wrong thing. */
  const buy = (tap: MouseEvent): unknown => (armed || tap.detail === 0) && player.play([makeMove(BUY)]);

  function onPile(tap: MouseEvent): unknown {
    if (stopOffer) return stopOffer();
    if (mayTake) return player.play([makeMove(TAKE)]);
    return mayBuy ? buy(tap) : view.seat !== null && !sharedOffer && turn.discard(turn.picked);
  }

  function onCard(card: HeldCard): void {
    if (orders.possible && !prompted && view.turn !== view.seat) orders.open(card.face);
    else turn.pick(card);
  }

  let status: string | false = false;
  if (turn.mine) status = turnStatus(player, turn);
  else if (stopOffer) status = t.decliningForYou(nameCard(view.discards.at(-1) as string));
  else if (playing && view.phase === 'offer') status = offerStatus(player);

  return {
    centre: (
      <>
        <Centre
          view={view}
          names={names}
          staged={turn.staged.map((group) => group.length)}
          actions={{
            litSets: turn.mine ? setsFittingAll(turn, inPlay) : [],
            stockLit: mayDraw,
            pileArming: mayBuy && !mayTake && !armed,
            pileLit: prompted
              ? mayTake
                ? 'take'
                : 'buy'
              : turn.mine && (dragged ? inPlay.length > 0 : inPlay.length === 1) && 'discard',
            onSet: (set) => view.seat !== null && turn.playOn(turn.picked, set),
            onStock,
            onPile,
          }}
        >
          {view.seat !== null && (
            <Tray turn={turn} view={view} onOrders={orders.possible ? () => orders.open() : undefined} />
          )}
        </Centre>
        {orders.parts}
      </>
    ),
    status,
    actions: (
      <>
        {prompted && <OfferActions key={snapshot.prompt} player={player} armed={armed} onBuy={buy} />}
        {withdrawable && <Withdraw player={player} />}
        {!prompted && !withdrawable && !turn.mine && orders.button}
        {turn.mine && <TurnActions turn={turn} />}
        {turn.mine && <ConfirmDiscard turn={turn} view={view} />}
        {turn.mine && <LayOffOrSwap turn={turn} view={view} />}
      </>
    ),
    tools: orders.possible && <AskMenu player={player} onOrders={() => orders.open()} />,
    ...(sharedOffer && { status: sharedOffer.status, actions: sharedOffer.actions, panel: sharedOffer.panel }),
    marks,
    tap: onCard,
    drop,
    prepare: turn.prepare,
  };
}
