import type { JSX } from 'preact';
import { botOfLevel } from '../../../bots/levels.ts';
import type { GameId } from '../../../games/index.ts';
import { t } from '../../messages/progress/index.ts';
import { t as setUp } from '../../messages/set-up/index.ts';
import { Button } from '../../ui/button.tsx';
import { deal } from '../play/deal.ts';
import { lastSetUp, rememberSetUp } from '../set-up/last-set-up.ts';
import { earnedLevel } from './next-level.ts';
import type { Result } from './results.ts';

export interface LevelOfferProps {
  readonly game: GameId;
  readonly results: readonly Result[];
}

/** Nothing, unless the next level has been earned. Taking it up also makes it the level of "Play the bots". */
export function LevelOffer({ game, results }: LevelOfferProps): JSX.Element | null {
  const earned = earnedLevel(game, results);
  if (!earned) return null;
  const { level, next, by } = earned;
  function play(): void {
    const chosen = { ...lastSetUp(game), bot: next };
    rememberSetUp(game, chosen);
    void deal({ game, players: chosen.players, rules: chosen.rules, hints: chosen.hints, bot: botOfLevel(next) });
  }
  return (
    <div class="note good row">
      <p style={{ flex: '1 1 14em' }}>{t.earned[by](setUp.levels[level])}</p>
      <Button kind="primary" onClick={play}>
        {t.playLevel(setUp.levels[next])}
      </Button>
    </div>
  );
}
