import type { JSX } from 'preact';
import type { FinishedGame } from '../../../../family/protocol.ts';
import { t } from '../../../messages/family-games/index.ts';
import { writeDay, writeNumber } from '../../../messages/locales.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { FamilyPage } from '../family-page.tsx';
import { useReading } from '../requests.tsx';
import { Section } from '../section.tsx';
import { addressIn, type FamilyPageProps, type VisitProps } from '../visit.ts';
import { marksOf, whoWon } from './game-lines.ts';

const ON_FRONT_PAGE = 3;

export const Marks = ({ marks }: { readonly marks: readonly string[] }): JSX.Element => (
  <span class="family-marks">
    {marks.map((mark) => (
      <span key={mark} class="badge">
        {mark}
      </span>
    ))}
  </span>
);

function GameList({ visit: { family }, games }: VisitProps & { readonly games: readonly FinishedGame[] }): JSX.Element {
  return (
    <ul class="family-list">
      {games.map((game) => (
        <li key={game.id}>
          <a class="family-game" href={addressIn(family, 'game', game.id)}>
            <strong>{game.struck ? <s>{whoWon(family, game)}</s> : whoWon(family, game)}</strong>
            <small>
              {shell.games[game.game]} · {writeDay(game.endedAt)}
            </small>
            <Marks marks={marksOf(game)} />
          </a>
        </li>
      ))}
    </ul>
  );
}

export function LatestGames({ visit }: VisitProps): JSX.Element | null {
  const { games, gameCount } = visit.family;
  if (gameCount === 0) return null;
  return (
    <Section title={t.latest}>
      <GameList visit={visit} games={games.slice(0, ON_FRONT_PAGE)} />
      {gameCount > ON_FRONT_PAGE && (
        <a class="button" href={addressIn(visit.family, 'games')}>
          {t.allGames(writeNumber(gameCount))}
        </a>
      )}
    </Section>
  );
}

/** `games` is the newest page of finished games, and `games/ID` the page that follows that game. */
export function GamesPage({ visit, path: [before = ''] }: FamilyPageProps): JSX.Element {
  const { family, session } = visit;
  const { answer, note } = useReading(() => session.get('games', before ? { before } : undefined), before, family.seq);
  return (
    <FamilyPage visit={visit} title={t.games}>
      {answer ? (
        <div class="panel">{answer.games.length > 0 ? <GameList visit={visit} games={answer.games} /> : t.noGames}</div>
      ) : (
        note
      )}
      <div class="row">
        {before && (
          <a class="button" href={addressIn(family, 'games')}>
            {t.latest}
          </a>
        )}
        {answer?.next && (
          <a class="button" href={addressIn(family, 'games', answer.next)}>
            {t.older}
          </a>
        )}
      </div>
    </FamilyPage>
  );
}
