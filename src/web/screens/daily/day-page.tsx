import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GAME_IDS, type GameId } from '../../../games/index.ts';
import { today } from '../../data/daily/dates.ts';
import { type Day, resultOf, streaksOf } from '../../data/daily/results.ts';
import { navigate } from '../../data/router.ts';
import { t } from '../../messages/daily/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { GameBanner } from '../game-banner.tsx';
import { Page } from '../page.tsx';
import { DAILY_ADDRESS, dailyAddress, dayAddress } from './addresses.ts';
import { practise } from './daily-table.tsx';
import { EarlierDays } from './earlier-days.tsx';
import { OwnFamilies } from './own-families.tsx';
import { Result } from './result.tsx';
import { datesUnderWay, forgetFinishedTries, startFirstTry } from './tries.ts';
import { finishOf, scoreOf, writeDate } from './words.ts';

function Streak({ game }: { readonly game: GameId }): JSX.Element | false {
  const { current, best } = streaksOf(game);
  return (
    current > 0 && (
      <p class="daily-streak">
        {t.streak(current)} {best > current && <span>· {t.best(best)}</span>}
      </p>
    )
  );
}

/** The way into a day's first try, or back into it. */
function PlayButton({ day }: { readonly day: Day }): JSX.Element {
  function play(): void {
    startFirstTry(day);
    navigate(dayAddress(day, 'play'));
  }
  return (
    <Button kind="primary" size="large" icon="play" onClick={play}>
      {datesUnderWay(day.game).includes(day.date) ? t.carryOn : t.play}
    </Button>
  );
}

/** First tries that midnight, or something else, interrupted. */
const Unfinished = ({ day: { game, date: shown } }: { readonly day: Day }): JSX.Element => (
  <>
    {datesUnderWay(game)
      .filter((date) => date !== shown)
      .map((date) => (
        <p key={date} class="note">
          <a href={dayAddress({ game, date }, 'play')}>{t.finishEarlier(writeDate(date))}</a>
        </p>
      ))}
  </>
);

const OtherGames = ({ date }: { readonly date: string }): JSX.Element => (
  <>
    {GAME_IDS.filter((game) => !resultOf({ game, date })).map((game) => (
      <a key={game} class="button primary" href={dailyAddress(game)}>
        {t.titleFor(shell.games[game])}
      </a>
    ))}
  </>
);

function Unplayed({ day }: { readonly day: Day }): JSX.Element {
  const { game, date } = day;
  if (date === today.value || datesUnderWay(game).includes(date)) {
    return (
      <div class="panel stack">
        <p>
          {t.about} {t.aim[game]}
        </p>
        <p>{t.firstCounts}</p>
        <PlayButton day={day} />
        <a class="button quiet" href={`#/learn/${game}`}>
          {t.learn}
        </a>
      </div>
    );
  }
  return (
    <div class="panel stack">
      <p>{date > today.value ? t.notYet : t.missed}</p>
      <div class="row">
        <a class="button primary" href={dailyAddress(game)}>
          {t.todays}
        </a>
        {date < today.value && <Button onClick={() => practise(day)}>{t.practise}</Button>}
      </div>
    </div>
  );
}

export function DayPage({ day }: { readonly day: Day }): JSX.Element {
  const { game, date } = day;
  const result = resultOf(day);
  const isToday = date === today.value;
  useEffect(() => forgetFinishedTries(game), []);
  return (
    <Page title={t.titleFor(shell.games[game])} back={isToday ? DAILY_ADDRESS : dailyAddress(game)} class="stack">
      <GameBanner game={game} title={writeDate(date)}>
        {isToday && <Streak game={game} />}
      </GameBanner>
      <Unfinished day={day} />
      {result ? <Result result={result}>{isToday && <OtherGames date={date} />}</Result> : <Unplayed day={day} />}
      <OwnFamilies games={[game]} date={date} />
      <EarlierDays day={day} />
    </Page>
  );
}

/** `#/daily` */
export function BothGames(): JSX.Element {
  const date = today.value;
  return (
    <Page title={t.title} back="#/" class="stack">
      <p>
        <b>{writeDate(date)}</b> · {t.about} {t.firstCounts}
      </p>
      <div class="daily-games">
        {GAME_IDS.map((game) => {
          const result = resultOf({ game, date });
          return (
            <section key={game} class="panel stack" aria-label={shell.games[game]}>
              <GameBanner game={game} title={shell.games[game]}>
                <Streak game={game} />
              </GameBanner>
              <Unfinished day={{ game, date }} />
              <p>{result ? `${scoreOf(game, result)} · ${finishOf(game, result)}` : t.aim[game]}</p>
              {result ? (
                <a class="button large" href={dailyAddress(game)}>
                  {t.seeResult}
                </a>
              ) : (
                <PlayButton day={{ game, date }} />
              )}
            </section>
          );
        })}
      </div>
      <OwnFamilies games={GAME_IDS} date={date} />
    </Page>
  );
}
