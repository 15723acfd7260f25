import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GAME_IDS, type GameId } from '../../../games/index.ts';
import { useHistory } from '../../data/history/use-history.ts';
import { comesBackAt, noteTry, puzzleResults } from '../../data/puzzle-results.ts';
import type { ScreenProps } from '../../data/router.ts';
import { writeDay } from '../../messages/locales.ts';
import { t } from '../../messages/puzzles/index.ts';
import { NotLoaded } from '../../table/not-loaded.tsx';
import { DeadEnd, Loading, NotFound } from '../dead-end.tsx';
import { Page } from '../page.tsx';
import { nextPuzzle, OWN, puzzleAddress, puzzlesIn } from './choose.ts';
import { GamePanel } from './game-panel.tsx';
import { offeredPuzzles } from './offered-puzzles.ts';
import { PuzzleTable } from './puzzle-table.tsx';
import './puzzles.css';

interface OnePuzzleProps {
  readonly game: GameId;
  readonly id: string;
  /** The theme or grade that the next puzzle must have. */
  readonly only: string | null;
}

function OnePuzzle({ game, id, only }: OnePuzzleProps): JSX.Element {
  const puzzles = useHistory(() => offeredPuzzles(game), game);
  const offered = puzzles?.find((each) => each.id === id);
  const opened = useMemo(() => offered?.open(), [offered?.id]);
  if (!puzzles) return puzzles === null ? <NotLoaded /> : <Loading />;
  const back = `#/puzzles/${game}`;
  if (!opened) {
    return (
      <DeadEnd title={t.title} why={id.startsWith(OWN) ? t.notYours : t.noSuchPuzzle}>
        <a class="button primary" href={back}>
          {t.all}
        </a>
      </DeadEnd>
    );
  }
  const results = puzzleResults.value;
  const result = results[id];
  const next = nextPuzzle(puzzlesIn(puzzles, only), results, Date.now(), id);
  return (
    <PuzzleTable
      {...opened}
      back={back}
      note={result?.solved === false && t.comesBack(writeDay(comesBackAt(result)))}
      onward={
        <a class="button primary small" href={next ? puzzleAddress(game, next, only) : back}>
          {next ? t.next : t.all}
        </a>
      }
      onTry={(right) => noteTry(id, right)}
    />
  );
}

/** `#/puzzles`, `#/puzzles/GAME`, and `#/puzzles/GAME/ID?only=THEME` for one puzzle. */
export function PuzzlesScreen({ path: [name, id], query }: ScreenProps): JSX.Element {
  const games = GAME_IDS.filter((game) => name === undefined || game === name);
  if (games.length === 0) return <NotFound />;
  if (id !== undefined) return <OnePuzzle key={name} game={games[0]} id={id} only={query.get('only')} />;
  return (
    <Page title={t.title} back={name === undefined ? '#/' : '#/puzzles'} class="stack">
      <p>{t.about}</p>
      <div class="puzzle-games">
        {games.map((game) => (
          <GamePanel key={game} game={game} />
        ))}
      </div>
      <p class="small muted">{t.aboutOwn}</p>
      <p class="small muted">{t.computed}</p>
    </Page>
  );
}
