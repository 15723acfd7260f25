import type { TenPenniesEvent } from '../../../../games/ten-pennies/events.ts';
import { t } from '../../../messages/ten-pennies/index.ts';
import { type Feedback, type Flight, playedFrom, seatSpot } from '../../../table/motion/feedback.ts';
import type { Who } from '../../../table/table-ui.ts';
import { nameCards } from '../../../ui/card-fan.tsx';
import { look, type View } from './words.ts';

export function feedback(event: TenPenniesEvent, view: View, who: Who): Feedback | null {
  const faces = look(view);
  const toHand = (seat: number, card: string | null, ...from: string[]): Flight => ({
    card,
    from,
    to: seat === view.seat ? [`fresh-${card}`, `hand-${card}`, 'hand'] : seatSpot(seat),
  });
  const fromHand = (seat: number, card: string, spot: string): Flight => ({
    card,
    from: playedFrom(view, seat, card),
    to: [`${spot}-${card}`, spot],
  });

  switch (event.type) {
    case 'restocked': {
      const flights = [0, 1, 2].map(() => ({ card: null, from: ['pile'], to: ['stock'] }));
      return { words: t.restocked, flights, sound: 'deal' };
    }
    case 'drew': {
      const { seat, count, secret } = event;
      const cards = secret?.cards ?? Array.from({ length: count }, () => null);
      return {
        words: secret ? t.drew(who(seat), nameCards(secret.cards, faces)) : t.drewUnseen(who(seat), count),
        flights: cards.map((card) => toHand(seat, card, 'dragged-back', 'stock')),
        sound: 'card',
      };
    }
    case 'bought':
    case 'took': {
      const { type, seat, card } = event;
      return {
        words: t[type](who(seat), faces.name(card)),
        flights: [toHand(seat, card, `dragged-${card}`, `pile-${card}`, 'pile')],
        ...(type === 'bought' ? { bubble: { seat, words: t.buyBubble } } : { sound: 'card' }),
      };
    }
    case 'melded': {
      const { seat, sets, firstSet } = event;
      return {
        words: t.melded(who(seat), sets.map((set) => nameCards(set, faces)).join('; ')),
        flights: sets.flatMap((set, place) => set.map((card) => fromHand(seat, card, `set-${firstSet + place}`))),
        sound: 'meld',
      };
    }
    case 'laid-off': {
      const { seat, card, set } = event;
      const flights = [fromHand(seat, card, `set-${set}`)];
      return { words: t.laidOff(who(seat), faces.name(card), set + 1), flights, sound: 'card' };
    }
    case 'swapped': {
      const { seat, card, set, wild } = event;
      return {
        words: t.swapped(who(seat), faces.name(card), faces.name(wild), set + 1),
        flights: [fromHand(seat, card, `set-${set}`), toHand(seat, wild, `set-${set}-${wild}`, `set-${set}`)],
        sound: 'card',
      };
    }
    case 'discarded': {
      const { seat, card } = event;
      return {
        words: t.discarded(who(seat), faces.name(card)),
        flights: [fromHand(seat, card, 'pile')],
        sound: 'card',
      };
    }
    default:
      return null;
  }
}
