import type { Refusal } from '../../core/refusal.ts';
import { GAME_IDS, GAMES } from '../../games/index.ts';
import { explainSetUp } from '../house-rules/describe.ts';
import { t } from '../messages/files/index.ts';

/** A fault that any of our files can have, in the page's language: in its bytes, its game or its house rules. */
export function explainFile(refused: Refusal): string | undefined {
  const { code, details } = refused;
  switch (code) {
    case 'unreadable-file':
      return t.unreadable;
    case 'too-large':
      return t.tooLarge;
    case 'empty-file':
      return t.empty;
    case 'bad-json':
      return details.line ? t.notJsonAt(`${details.line}`, `${details.column}`) : t.cutShort;
    case 'unknown-game':
      return t.unknownGame;
    case 'unknown-rule':
      return t.unknownRule(`${details.nearest}`);
    default:
      // The game matters only for naming a rule.
      return explainSetUp(GAME_IDS.find((id) => `${details.rule}` in GAMES[id].houseRules) ?? GAME_IDS[0], refused);
  }
}
