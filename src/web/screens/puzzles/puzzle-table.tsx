import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameView } from '../../../games/index.ts';
import { t } from '../../messages/puzzles/index.ts';
import { NotLoaded } from '../../table/not-loaded.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/icon.tsx';
import { Loading } from '../dead-end.tsx';
import { partsOf } from '../game-parts.ts';
import { TableScreen } from '../table-screen.tsx';
import type { GamePuzzles } from './game-puzzles.ts';
import { PastMoves } from './past-moves.tsx';
import { positionLink } from './position-link.ts';
import { PuzzleStrip, type PuzzleStripProps } from './puzzle-strip.tsx';
import { type SolvingEvents, useSolving } from './use-solving.ts';
import './puzzle-table.css';

export interface PuzzleTableProps extends SolvingEvents, Pick<PuzzleStripProps, 'puzzle' | 'onward' | 'note'> {
  readonly names: readonly string[];
  /** Where the close button leads. */
  readonly back: string;
}

function Solver({ game, ...props }: PuzzleTableProps & { readonly game: GamePuzzles<GameView> }): JSX.Element {
  const { puzzle, names, back, onward, note } = props;
  const [link] = useState(() => positionLink(puzzle, names));
  const [pastOpen, setPastOpen] = useState(false);
  const solving = useSolving(puzzle, link, game, props);
  return (
    <div class={classes('answer' in solving.step && 'puzzle-answered')}>
      <TableScreen
        link={link}
        tools={
          <a class="button quiet icon-only" href={back} aria-label={t.leave} title={t.leave}>
            <Icon name="close" />
          </a>
        }
        notice={
          <PuzzleStrip
            puzzle={puzzle}
            solving={solving}
            onward={onward}
            note={note}
            onPastMoves={() => setPastOpen(true)}
          />
        }
      />
      {pastOpen && (
        <PastMoves
          view={puzzle.view}
          moves={game.pastMoves(puzzle.view)}
          names={names}
          onClose={() => setPastOpen(false)}
        />
      )}
    </div>
  );
}

/** A puzzle on the card table. */
export function PuzzleTable(props: PuzzleTableProps): JSX.Element {
  const game = partsOf(props.puzzle.view.game).puzzles();
  if (game) return <Solver key={props.puzzle.id} game={game} {...props} />;
  return game === null ? <NotLoaded /> : <Loading />;
}
