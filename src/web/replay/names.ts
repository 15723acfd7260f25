import { eachSeat } from '../../core/game.ts';
import type { GameRecord } from '../../core/record.ts';
import { LIMITS } from '../../room/protocol.ts';
import { t } from '../messages/set-up/index.ts';

/** A record's names may be missing, blank or endless. */
export const namesIn = ({ players, names }: GameRecord): string[] =>
  eachSeat(players, '').map((_, seat) => {
    const name = names?.[seat].trim().slice(0, 2 * LIMITS.nameLength) ?? '';
    return [...name].slice(0, LIMITS.nameLength).join('') || t.player(seat + 1);
  });
