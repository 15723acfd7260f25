import type { JSX } from 'preact';
import { GRADES } from '../../../bots/puzzles/puzzle.ts';
import type { GameId } from '../../../games/index.ts';
import { useHistory } from '../../data/history/use-history.ts';
import { isOpen, puzzleResults } from '../../data/puzzle-results.ts';
import { t } from '../../messages/puzzles/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { NotLoaded } from '../../table/not-loaded.tsx';
import { Icon } from '../../ui/icon.tsx';
import { GameBanner } from '../game-banner.tsx';
import { type Listed, nextPuzzle, OWN, puzzleAddress, puzzlesIn } from './choose.ts';
import { offeredPuzzles } from './offered-puzzles.ts';

function Ways({ game, puzzles }: { readonly game: GameId; readonly puzzles: readonly Listed[] }): JSX.Element {
  const results = puzzleResults.value;
  const now = Date.now();
  const solvedOf = (some: readonly Listed[]): string =>
    t.solved(some.filter(({ id }) => results[id]?.solved).length, some.length);
  // When none is left, the first is there for practice.
  function start(only: string | null): string {
    const some = puzzlesIn(puzzles, only);
    return puzzleAddress(game, nextPuzzle(some, results, now) ?? some[0], only);
  }
  const choice = (only: string, name: string): JSX.Element | false =>
    puzzlesIn(puzzles, only).length > 0 && (
      <a class="button" href={start(only)}>
        {name} <small>{solvedOf(puzzlesIn(puzzles, only))}</small>
      </a>
    );

  const own = puzzlesIn(puzzles, OWN);
  const ownOpen = own.filter(({ id }) => isOpen(results[id], now)).length;
  const away = puzzles.filter(({ id }) => results[id]?.solved === false && !isOpen(results[id], now)).length;
  const themes = new Set(puzzles.flatMap(({ theme }) => theme ?? []));
  return (
    <>
      <a class="button primary large" href={start(null)}>
        <Icon name="play" /> {t.start}
      </a>
      {ownOpen > 0 && (
        <a class="button" href={start(OWN)}>
          {t.own} <span class="badge">{ownOpen}</span>
        </a>
      )}
      <p class="small muted">
        {solvedOf(puzzles)}. {away > 0 && t.away(away)}
      </p>
      <details>
        <summary>{t.choose}</summary>
        <div class="stack">
          <div class="puzzle-choices">
            {[...themes].sort().map((theme) => choice(theme, t.themes[theme]))}
            {choice(OWN, t.own)}
          </div>
          <div class="puzzle-choices">{GRADES.map((grade) => choice(grade, t.grades[grade]))}</div>
        </div>
      </details>
    </>
  );
}

/** The ways into one game's puzzles. */
export function GamePanel({ game }: { readonly game: GameId }): JSX.Element {
  const puzzles = useHistory(() => offeredPuzzles(game), game);
  return (
    <section class="panel stack puzzle-game" aria-label={shell.games[game]} aria-busy={puzzles === undefined}>
      <GameBanner game={game} title={shell.games[game]} />
      {puzzles ? <Ways game={game} puzzles={puzzles} /> : puzzles === null ? <NotLoaded /> : <p>{shell.loading}</p>}
    </section>
  );
}
