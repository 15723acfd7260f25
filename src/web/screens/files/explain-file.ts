import type { Refusal } from '../../../core/refusal.ts';
import { GAME_IDS, GAMES } from '../../../games/index.ts';
import { t } from '../../messages/files/index.ts';
import { explainSetUp } from '../house-rules/describe.ts';

/** What each screen that opens files asks for. */
type Wanted = keyof typeof t.wanted;

export const wrongKind = (seems: keyof typeof t.seems, wanted: Wanted): string =>
  `${t.seems[seems]} ${t.wanted[wanted]}`;

/** A fault that any of our files can have, in the page's language: in its bytes, its game or its house rules. */
export function explainFile(refused: Refusal, wanted: Wanted): string | undefined {
  const { code, details } = refused;
  switch (code) {
    case 'unreadable-file':
      return t.unreadable;
    case 'wrong-kind':
      return wrongKind(details.seems as keyof typeof t.seems, wanted);
    case 'too-large':
      return t.tooLarge;
    case 'empty-file':
      return t.empty;
    case 'bad-json':
      return details.line ? t.notJsonAt(`${details.line}`, `${details.column}`) : t.cutShort;
    case 'unknown-game':
      return t.unknownGame;
    default:
      // The game matters only for naming a rule.
      return explainSetUp(GAME_IDS.find((id) => `${details.rule}` in GAMES[id].houseRules) ?? GAME_IDS[0], refused);
  }
}
