import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GAME_IDS } from '../../../games/index.ts';
import { familyBookmarks } from '../../data/family/bookmarks.ts';
import { hasServer } from '../../data/has-server.ts';
import { keysUnder } from '../../data/storage.ts';
import { t } from '../../messages/home/index.ts';
import { classes } from '../../ui/classes.ts';
import { fetched } from '../../ui/fetched.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Logo } from '../../ui/logo.tsx';
import { useTitle } from '../page.tsx';
import { LanguagePicker } from '../settings/language-picker.tsx';
import { QuietNotes } from '../settings/quiet-notes.tsx';
import { SettingsButton } from '../settings/settings-button.tsx';
import { GameCard } from './game-card.tsx';
import { InProgress } from './in-progress.tsx';
import './home.css';

const ON_YOUR_OWN = [
  ['daily', 'clock'],
  ['puzzles', 'hint'],
  ['progress', 'crown'],
] as const;

const lastGameCode = fetched(() => import('./last-game.tsx'));
const streakCode = fetched(() => import('./daily-streak.tsx'));

function Tool(props: { href: string; icon: IconName; title: string; about: string; wide?: boolean }): JSX.Element {
  return (
    <a class={classes('home-tile home-entry', props.wide && 'home-wide')} href={props.href}>
      <Icon name={props.icon} />
      <strong>{props.title}</strong>
      <small>{props.about}</small>
    </a>
  );
}

export function HomeScreen(): JSX.Element {
  useTitle('Potluck');
  // Most visits lead to the table, so it is fetched while the visitor chooses.
  useEffect(() => void import('../table-screen.tsx').catch(() => {}), []);
  // Both the games that wait for the history and the history's own stamp have keys that start so.
  const lastGame = keysUnder('finished').length > 0 && lastGameCode();
  const streak = keysUnder('daily/').length > 0 && streakCode();
  return (
    <div class="home">
      <div class="gingham home-trim" />
      <header>
        <h1 tabIndex={-1}>
          <Logo />
        </h1>
        <SettingsButton />
        <p>{t.tagline}</p>
      </header>
      <main>
        {familyBookmarks().map(({ link, name }) => (
          <Tool key={link} href={`#/f/${link}`} icon="people" title={name || t.family} about={t.familyAbout} wide />
        ))}
        <InProgress />
        {GAME_IDS.map((game) => (
          <GameCard key={game} game={game} />
        ))}
        <div class="home-wide home-alone">
          {ON_YOUR_OWN.map(([screen, icon]) => (
            <a href={`#/${screen}`}>
              <Icon name={icon} />
              {t[screen]}
            </a>
          ))}
        </div>
        {streak && <streak.DailyStreak />}
        {lastGame && <lastGame.LastGame />}
        <Tool href="#/pad" icon="pencil" title={t.pad} about={t.padAbout} />
        <Tool href="#/replay" icon="chart" title={t.replays} about={t.replaysAbout} />
        {hasServer.value && <Tool href="#/f/new" icon="people" title={t.startFamily} about={t.familyAbout} wide />}
      </main>
      <footer>
        <QuietNotes />
        {!hasServer.value && (
          <a class="small" href="#/host">
            {t.noServer}
          </a>
        )}
        <LanguagePicker />
        <p class="small muted">
          {t.promise} <a href="third-party-licences.txt">{t.licences}</a>
        </p>
      </footer>
    </div>
  );
}
