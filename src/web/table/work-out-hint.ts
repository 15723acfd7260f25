// Fetched when a hint is first asked for.
import type { Hint } from '../../bots/hint.ts';
import type { GameView } from '../../games/index.ts';
import { askBots } from '../bots/client.ts';
import { messagesLoaded } from '../i18n.ts';
import type { Verb } from '../messages/hints/en.ts';
import { t } from '../messages/hints/index.ts';
import type { CardLook } from '../widgets/card-fan.tsx';
import { cardsNamed } from './entries.ts';

function inWords({ move, reason }: Hint, view: GameView, look: CardLook): string {
  const [verb, set] = move.split(' ');
  const details: { card?: string; keep?: string } = reason.details as object;
  const cloth = 'sets' in view ? view : undefined;
  const name = (card?: string): string => (card ? look.name(card) : '');
  const what = t.moves[verb as Verb](
    name(cardsNamed(move)[0] ?? cloth?.discards.at(-1)),
    name(cloth?.sets[Number(set) - 1]?.find((card) => !look.isWild(card))),
  );
  return `${what} ${t.reasons[reason.code]({ count: 0, points: 0, rounds: 0, ...details, keep: name(details.keep) })}`;
}

/** The same position always gets the same hint. */
export async function workOutHint(
  view: GameView,
  look: CardLook,
  signal: AbortSignal,
): Promise<{ move: string; words: string }> {
  const [hint] = await Promise.all([askBots('hint', [{ view, seed: 'hint' }], signal), messagesLoaded()]);
  return { move: hint.move, words: inWords(hint, view, look) };
}
