import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BOT_LEVELS, botOfLevel } from '../../../bots/levels.ts';
import { GAME_IDS, type GameId } from '../../../games/index.ts';
import { streaksOf } from '../../data/daily/results.ts';
import { allSummaries } from '../../data/history/games.ts';
import type { GameSummary } from '../../data/history/summary.ts';
import { useHistory } from '../../data/history/use-history.ts';
import { navigate, type ScreenProps } from '../../data/router.ts';
import { t as home } from '../../messages/home/index.ts';
import { writeNumber } from '../../messages/locales.ts';
import { t } from '../../messages/progress/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Choices } from '../../ui/controls/choices.tsx';
import { Loading } from '../dead-end.tsx';
import { Page } from '../page.tsx';
import { deal } from '../play/deal.ts';
import { lastSetUp } from '../set-up/last-set-up.ts';
import { DailyFigures } from './daily-figures.tsx';
import { bestScores } from './figures.ts';
import { LevelOffer } from './level-offer.tsx';
import { PlayMeasure } from './play-measure.tsx';
import { type Opponents, type Result, resultsOf } from './results.ts';
import { useBackgroundReview } from './use-background-review.ts';
import { ByLevel, Wins } from './wins.tsx';
import { nameOpponents, nameVariant } from './words.ts';
import './progress.css';

const REVIEWED_GAMES = 10;
const OPPONENTS: readonly Opponents[] = [...BOT_LEVELS, 'people', 'other'];

function BestScores({
  game,
  results,
}: {
  readonly game: GameId;
  readonly results: readonly Result[];
}): JSX.Element | null {
  const best = bestScores(game, results);
  if (best.length === 0) return null;
  return (
    <section class="panel stack" aria-labelledby="progress-best">
      <h2 id="progress-best">{t.bestScores}</h2>
      <ul class="progress-list">
        {best.map(({ variant, score }) => (
          <li>
            <span>{nameVariant(game, variant)}</span>
            <strong>{writeNumber(score)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}

function NoGames({ game }: { readonly game: GameId }): JSX.Element {
  const { players, rules, bot, hints } = lastSetUp(game);
  return (
    <div class="panel stack">
      <p>{t.noGames}</p>
      <Button kind="primary" onClick={() => deal({ game, players, rules, hints, bot: botOfLevel(bot) })}>
        {home.playBots}
      </Button>
    </div>
  );
}

interface GameProgressProps {
  readonly game: GameId;
  readonly summaries: readonly GameSummary[];
  readonly against: string | null;
}

function GameProgress({ game, summaries, against }: GameProgressProps): JSX.Element {
  const all = useMemo(() => resultsOf(game, summaries), [game, summaries]);
  if (all.length === 0) return <NoGames game={game} />;
  const met = OPPONENTS.filter((opponents) => all.some((result) => result.opponents === opponents));
  const chosen = met.length === 1 ? met[0] : (met.find((opponents) => opponents === against) ?? 'all');
  const results = all.filter(({ opponents }) => chosen === 'all' || opponents === chosen);
  return (
    <>
      {met.length === 1 ? (
        <p>
          {t.against}: <b>{nameOpponents(met[0])}</b>
        </p>
      ) : (
        <Choices<Opponents | 'all'>
          legend={t.against}
          options={['all', ...met]}
          value={chosen}
          show={(option) => (option === 'all' ? t.opponents.all : nameOpponents(option))}
          onChange={(option) => navigate(`#/progress/${game}?against=${option}`, { replace: true })}
        />
      )}
      <LevelOffer game={game} results={all} />
      <Wins results={results} />
      <PlayMeasure key={`${game} ${chosen}`} game={game} results={results} />
      {chosen === 'all' && <ByLevel results={all} met={met} />}
      <BestScores game={game} results={results} />
    </>
  );
}

/** `#/progress/GAME?against=LEVEL`. Unless given, the game is the one last played. */
export function ProgressScreen({ path: [asked], query }: ScreenProps): JSX.Element {
  const summaries = useHistory(allSummaries);
  useBackgroundReview(REVIEWED_GAMES);
  if (!summaries) return <Loading />;
  const game =
    GAME_IDS.find((id) => id === (asked ?? summaries.at(0)?.game)) ??
    GAME_IDS.find((id) => streaksOf(id).best > 0) ??
    GAME_IDS[0];
  return (
    <Page title={home.progress} class="stack">
      <Choices
        legend={t.game}
        options={GAME_IDS}
        value={game}
        show={(id) => shell.games[id]}
        onChange={(id) => navigate(`#/progress/${id}`, { replace: true })}
      />
      <GameProgress game={game} summaries={summaries} against={query.get('against')} />
      <DailyFigures game={game} />
      <details class="disclosure small">
        <summary>{t.whatCounts}</summary>
        <div class="stack">
          {t.counting.map((line) => (
            <p>{line}</p>
          ))}
        </div>
      </details>
      <div class="row">
        <a class="button" href="#/replay">
          {home.replays}
        </a>
        <a class="button" href="#/backup">
          {t.backup}
        </a>
      </div>
      <p class="small muted">{t.private}</p>
    </Page>
  );
}
