import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOTS_VERSION } from '../../../bots/version.ts';
import { compareOutcomes } from '../../../daily/result.ts';
import type { FamilySnapshot } from '../../../family/protocol.ts';
import type { GameId } from '../../../games/index.ts';
import { shareWith } from '../../data/daily/families.ts';
import { t } from '../../messages/daily/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Check } from '../../ui/controls/check.tsx';
import { useFamilyRequest } from '../family/requests.tsx';
import { finishOf, scoreOf } from './words.ts';
import './daily.css';

export interface FamilyResultsProps {
  readonly family: FamilySnapshot;
  readonly games: readonly GameId[];
  readonly date: string;
  /** Fetches `family` again, where no socket keeps it up to date. */
  readonly refresh?: () => Promise<unknown>;
}

function Ranking({ family, game, date }: { family: FamilySnapshot; game: GameId; date: string }): JSX.Element {
  const results = (family.daily ?? [])
    .filter((result) => result.game === game && result.date === date)
    .sort((a, b) => compareOutcomes(game, a, b));
  if (results.length === 0) return <p class="muted">{t.nobodyYet}</p>;
  return (
    <ol class="daily-list">
      {results.map((result) => (
        <li key={result.member}>
          <bdi translate={false}>{family.members.find(({ id }) => id === result.member)?.name}</bdi>
          <b>{scoreOf(game, result)}</b>
          <small>
            {finishOf(game, result)}
            {result.bots !== BOTS_VERSION && ` · ${t.botsVersion(result.bots)}`}
          </small>
        </li>
      ))}
    </ol>
  );
}

/** One day's results in a family, and the member's choice of whether to take part. */
export function FamilyResults({ family, games, date, refresh }: FamilyResultsProps): JSX.Element {
  const { run, note } = useFamilyRequest();
  const [wanted, setWanted] = useState<boolean | null>(null);
  const choose = (on: boolean): Promise<void> =>
    run(() => {
      setWanted(on);
      return shareWith(family.id, on)
        .then(refresh)
        .finally(() => setWanted(null));
    });
  return (
    <>
      {family.daily &&
        games.map((game) => (
          <div key={game}>
            {games.length > 1 && <h3>{shell.games[game]}</h3>}
            <Ranking family={family} game={game} date={date} />
          </div>
        ))}
      <div>
        <Check label={t.shareWithFamily} checked={wanted ?? Boolean(family.daily)} onChange={(on) => void choose(on)} />
        <p class="small muted">{t.aboutFamily}</p>
      </div>
      {note}
    </>
  );
}
