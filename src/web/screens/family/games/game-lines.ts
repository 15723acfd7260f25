// A finished game in words.
import type { FamilySnapshot, FinishedGame } from '../../../../family/protocol.ts';
import { distinctNames } from '../../../../room/names.ts';
import { t } from '../../../messages/family-games/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';

/** By seat. A member has the name that they have today, and anyone else the one that they played under. */
export const playersOf = ({ members }: Pick<FamilySnapshot, 'members'>, { seats }: FinishedGame): string[] =>
  distinctNames(
    seats.map(({ name, member, bot }) => {
      const botName = bot !== null && shell.botNames[name as keyof typeof shell.botNames];
      return members.find(({ id }) => id === member)?.name ?? (botName || name);
    }),
  );

export function whoWon(family: Pick<FamilySnapshot, 'members'>, game: FinishedGame): string {
  const names = playersOf(family, game);
  const winners = game.winners.map((seat) => names[seat]);
  return winners.length === 1 ? t.wonBy(winners[0]) : t.sharedBy(winners);
}

/** All that is unusual about it. */
export function marksOf({ struck, corrected, endedEarly, source, seats }: FinishedGame): string[] {
  const marks = [
    struck && t.marks.struck,
    corrected && t.marks.corrected,
    endedEarly && t.marks.endedEarly,
    source === 'pad' && t.marks.realCards,
    seats.some(({ bot }) => bot !== null) && t.marks.withBots,
    seats.some(({ standIn }) => standIn) && t.marks.withStandIn,
  ];
  return marks.filter((mark) => mark !== false);
}
