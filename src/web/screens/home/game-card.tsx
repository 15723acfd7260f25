import type { JSX } from 'preact';
import { botOfLevel } from '../../../bots/levels.ts';
import { findGame, type GameId } from '../../../games/index.ts';
import { hasServer } from '../../data/has-server.ts';
import { t } from '../../messages/home/index.ts';
import { t as ruleNames } from '../../messages/rule-names/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Coin } from '../../ui/coin.tsx';
import { Icon } from '../../ui/icon.tsx';
import { PlayingCard } from '../../ui/playing-card.tsx';
import { partsOf } from '../game-parts.ts';
import { presetsOf } from '../house-rules/chosen-rules.ts';
import { describeDuration } from '../house-rules/duration.ts';
import { nameRules } from '../house-rules/name-rules.ts';
import { deal } from '../play/deal.ts';
import { lastSetUp } from '../set-up/last-set-up.ts';
import './game-card.css';

const fetchAhead = (): void => void import('../play/play-screen.tsx').catch(() => {});

export function GameCard({ game }: { readonly game: GameId }): JSX.Element {
  const { players, rules, bot, hints } = lastSetUp(game);
  const { min, max } = findGame(game).players;
  const { cards, coin } = partsOf(game).picture;
  const play = (): Promise<void> => deal({ game, players, rules, bot: botOfLevel(bot), hints });
  return (
    <section class="home-tile home-game" aria-labelledby={`home-${game}`}>
      <div class="cloth home-cover">
        <div>
          <h2 id={`home-${game}`}>{shell.games[game]}</h2>
          <p>{t.about[game]}</p>
        </div>
        <div class="home-fan" aria-hidden="true">
          {cards.map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
          <Coin kind={coin} />
          <Coin kind={coin} />
          <Coin kind={coin} />
        </div>
      </div>
      <div class="home-ways">
        <Button kind="primary" onClick={play} onPointerEnter={fetchAhead} onFocus={fetchAhead}>
          {t.playBots}
          <small>{t.lineUp(players, nameRules(game, players, rules))}</small>
        </Button>
        {hasServer.value ? (
          <a class="button" href={`#/host/${game}`}>
            {t.invite}
            <small>{t.inviteHow(min, max)}</small>
          </a>
        ) : (
          <a class="button" href={`#/new/${game}?together`}>
            {t.together}
            <small>{t.togetherHow}</small>
          </a>
        )}
        <div class="home-links">
          <a href={`#/new/${game}`}>
            <Icon name="people" />
            {t.setUp}
          </a>
          <a href={`#/learn/${game}`}>
            <Icon name="hint" />
            {t.guided}
          </a>
          <a href={`#/rules/${game}`}>
            <Icon name="book" />
            {t.rules}
          </a>
        </div>
        <p class="home-lengths small muted">
          <Icon name="clock" />
          <span>
            {t.againstBots}{' '}
            {presetsOf(game)
              .slice(0, 2)
              .map((preset) => `${ruleNames.presets[preset.id]}, ${describeDuration(game, players, preset.rules, 1)}`)
              .join(' · ')}
          </span>
        </p>
      </div>
    </section>
  );
}
