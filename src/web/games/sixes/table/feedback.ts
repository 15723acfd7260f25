import type { GameView } from '../../../../games/index.ts';
import type { SixesEvent } from '../../../../games/sixes/events.ts';
import { t } from '../../../messages/sixes/index.ts';
import { type Feedback, playedFrom } from '../../../table/motion/feedback.ts';
import type { Who } from '../../../table/table-ui.ts';
import { look } from './look.ts';

export function feedback(event: SixesEvent, view: GameView<'sixes'>, who: Who): Feedback | null {
  const { ante } = view.rules;
  if (event.type === 'round-began' && ante > 0) return { words: t.anteIs(t.chips(ante)), sound: 'coin' };
  if (event.type === 'passed') {
    return { words: t.passed(who(event.seat), !event.free), bubble: { seat: event.seat, words: t.pass } };
  }
  if (event.type !== 'played') return null;
  const { seat, card } = event;
  const flights = [{ card, from: playedFrom(view, seat, card), to: [`laid-${card}`] }];
  return { words: t.played(who(seat), look().name(card)), flights, sound: 'card' };
}
