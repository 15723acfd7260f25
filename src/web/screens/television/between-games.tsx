import type { JSX } from 'preact';
import type { FamilyOnTelevision } from '../../../family/television.ts';
import { writeNumber } from '../../messages/locales.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { t } from '../../messages/television/index.ts';
import { Logo } from '../../ui/logo.tsx';
import { Layout } from './layout.tsx';

const ROWS = 8;

/** The leaders of each game that the family has played. */
export function BetweenGames({ family: { name, standings } }: { readonly family: FamilyOnTelevision }): JSX.Element {
  const games = [...new Set(standings.map(({ game }) => game))];
  return (
    <Layout title={name} status={t.nextGame}>
      {games.length === 0 && (
        <div class="tv-banner cloth">
          <Logo />
        </div>
      )}
      {games.map((game) => (
        <section key={game} class="tv-standings cloth">
          <table>
            <thead>
              <tr>
                <th scope="col">{shell.games[game]}</th>
                <th scope="col">{t.won}</th>
                <th scope="col">{t.played}</th>
              </tr>
            </thead>
            <tbody>
              {standings
                .filter((row) => row.game === game)
                .slice(0, ROWS)
                .map((row) => (
                  <tr>
                    <th scope="row" translate={false}>
                      {row.name}
                    </th>
                    <td>{writeNumber(Number(row.won.toFixed(1)))}</td>
                    <td>{writeNumber(row.played)}</td>
                  </tr>
                ))}
            </tbody>
          </table>
        </section>
      ))}
    </Layout>
  );
}
