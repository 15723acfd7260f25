import { nameCard, RANKS } from '../../../core/card.ts';
import type { SixesRules } from '../../../games/sixes/house-rules.ts';
import { layoutOf } from '../../../games/sixes/layout.ts';
import { counted } from '../../terminal/words.ts';

export function describeRules(rules: SixesRules): string[] {
  const { chips, deck, opener, payForCardsLeft, endAtOnce, ante, mayPass, maxRounds } = rules;
  const { ranks, lead } = layoutOf(rules);
  const column = ranks.map((rank) => RANKS[rank].replace('T', '10')).join(' ');
  return [
    `Be the first out of cards, and end the game with the most chips. Everyone starts with ${counted(chips, 'chip')}, and all ${deck} cards are dealt.${ante > 0 ? ` At each deal everyone pays ${counted(ante, 'chip')} to the pot.` : ''}`,
    `The ${nameCard(lead)} begins. A turn is one card: any ${opener}, which opens its suit's column, or the next card above or below a column of its suit. A column runs ${column}.`,
    `If you cannot play, you pay a chip to the pot and pass. ${mayPass ? 'While you have a chip, you may do so even if you can, except with the first card' : 'If you can, you must (our ruling)'}.`,
    `The first player out takes the pot${payForCardsLeft ? ', to which the others first add a chip for each card left' : ''}. Whoever played the ${nameCard(lead)} deals next.`,
    endAtOnce
      ? "The game ends the moment a pass takes someone's last chip, or when a round leaves someone with none. The most chips wins."
      : 'The game ends when a round leaves someone with no chips; until then they pass for nothing (our ruling). The most chips wins.',
    ...(maxRounds === null ? [] : [`It also ends after ${counted(maxRounds, 'round')}.`]),
  ];
}
