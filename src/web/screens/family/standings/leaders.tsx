import type { JSX } from 'preact';
import type { FamilySnapshot, Standing } from '../../../../family/protocol.ts';
import { GAME_IDS, type GameId } from '../../../../games/index.ts';
import { t } from '../../../messages/family-games/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { Figures } from '../figures.tsx';
import { Section } from '../section.tsx';
import { addressIn, type VisitProps } from '../visit.ts';

const ON_FRONT_PAGE = 5;

/** The games that have standings, with the family's usual one first. */
export const rankedGames = ({ standings, usual }: FamilySnapshot): GameId[] =>
  [...new Set([usual?.game ?? GAME_IDS[0], ...GAME_IDS])].filter((id) => standings.some(({ game }) => game === id));

export const nameOf = ({ name }: Standing): JSX.Element => <span translate={false}>{name}</span>;

/** The top of the standings, for the front page. */
export function Leaders({ visit: { family } }: VisitProps): JSX.Element | null {
  const [game] = rankedGames(family);
  if (!game) return null;
  const leaders = family.standings.filter((standing) => standing.game === game).slice(0, ON_FRONT_PAGE);
  return (
    <Section title={t.standings}>
      <Figures
        caption={t.allTime}
        headings={[shell.games[game], t.played, t.won]}
        rows={leaders.map((each) => [nameOf(each), each.played, each.won])}
      />
      <a class="button" href={addressIn(family, 'standings')}>
        {t.allStandings}
      </a>
    </Section>
  );
}
