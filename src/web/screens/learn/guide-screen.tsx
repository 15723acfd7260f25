import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { botOfLevel } from '../../../bots/levels.ts';

import { GAME_IDS, type GameId, type GameView } from '../../../games/index.ts';
import type { ScreenProps } from '../../data/router.ts';
import { t } from '../../messages/guide/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { NotLoaded } from '../../table/not-loaded.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { PlayingCard } from '../../ui/playing-card.tsx';
import { Loading, NotFound } from '../dead-end.tsx';
import { partsOf } from '../game-parts.ts';
import { Page } from '../page.tsx';
import { startGame } from '../play/new-game.ts';
import { TableScreen } from '../table-screen.tsx';
import type { Course } from './lesson.ts';
import { LessonStrip } from './lesson-strip.tsx';
import { tutoredLink } from './tutored-link.ts';
import './guide.css';

const Rules = onDemand(async () => (await import('./rules-dialog.tsx')).RulesDialog);

interface GuideProps {
  readonly game: GameId;
  readonly course: Course<GameView>;
}

function GuidedRound({ game, course, onFinished }: GuideProps & { readonly onFinished: () => void }): JSX.Element {
  const [link] = useState(() => tutoredLink(course, onFinished));
  const [rulesOpen, setRulesOpen] = useState(false);
  useEffect(() => link.close, []);
  const table = link.snapshots.value.at(0);
  const view = table?.view;
  return (
    <>
      <TableScreen
        link={link}
        tools={
          <>
            <Button kind="quiet" icon="book" label={t.rules} onClick={() => setRulesOpen(true)} />
            <a class="button quiet icon-only" href="#/" aria-label={t.leave} title={t.leave}>
              <Icon name="close" />
            </a>
          </>
        }
        notice={
          view &&
          !view.lastRound && (
            <LessonStrip
              view={view}
              lesson={(!link.dealt.value && course.prologue) || course.lesson(view, table.events)}
              strayed={link.strayed.value}
            />
          )
        }
        nextLabel={t.finish}
        footnote={<p class="note lesson-summary">{t.summary[game]}</p>}
      />
      {rulesOpen && table && (
        <Rules game={game} players={table.players} rules={table.rules} onClose={() => setRulesOpen(false)} />
      )}
    </>
  );
}

interface InterludeProps {
  readonly game: GameId;
  readonly title: string;
  readonly points: readonly string[];
  readonly children: ComponentChildren;
}

function Interlude({ game, title, points, children }: InterludeProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <Page title={t.title(shell.games[game])} class="stack guide">
      <div class="cloth guide-hero">
        <div>
          {partsOf(game).guideCards.map((card) => (
            <PlayingCard card={card} wild={card === 'JK'} />
          ))}
        </div>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
      </div>
      <ul class="guide-points">
        {points.map((point) => (
          <li>{point}</li>
        ))}
      </ul>
      <div class="guide-actions">
        {children}
        <a class="button" href={`#/rules/${game}`}>
          <Icon name="book" /> {t.rules}
        </a>
      </div>
    </Page>
  );
}

function Guide({ game, course }: GuideProps): JSX.Element {
  const [stage, setStage] = useState<'welcome' | 'playing' | 'finished'>('welcome');
  const play = (): void => setStage('playing');
  if (stage === 'playing') return <GuidedRound game={game} course={course} onFinished={() => setStage('finished')} />;
  if (stage === 'welcome') {
    return (
      <Interlude game={game} title={t.welcome} points={t.before[game]}>
        <Button kind="primary" size="large" icon="play" onClick={play}>
          {t.start}
        </Button>
      </Interlude>
    );
  }
  return (
    <Interlude game={game} title={t.finished} points={t.after[game]}>
      <Button
        kind="primary"
        size="large"
        icon="play"
        onClick={() => startGame({ game, players: course.opening.players, bot: botOfLevel('casual') })}
      >
        {t.play}
      </Button>
      <Button icon="refresh" onClick={play}>
        {t.again}
      </Button>
    </Interlude>
  );
}

/** `#/learn/GAME` */
export function GuideScreen({ path: [id = GAME_IDS[0]] }: ScreenProps): JSX.Element {
  const game = GAME_IDS.find((known) => known === id);
  if (!game) return <NotFound />;
  const course = partsOf(game).course();
  return course ? <Guide key={game} game={game} course={course} /> : course === null ? <NotLoaded /> : <Loading />;
}
