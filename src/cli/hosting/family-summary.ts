// What whoever runs a server is shown of a family: no tokens, and not a link that has replaced the id.
import { currentMembers, type Family } from '../../family/family.ts';
import { grid } from '../terminal/layout.ts';
import { harmless } from '../terminal/output.ts';

export const summarise = (family: Family) => ({
  id: family.id,
  name: family.name,
  foundedAt: new Date(family.foundedAt).toISOString(),
  games: family.gameCount,
  members: currentMembers(family).map(({ id, name, organiser, keys }) => {
    return { id, name, organiser, hasDevice: keys.length > 0 };
  }),
  tables: family.tables.map(({ id, game, status }) => ({ id, game, status })),
});

export type FamilySummary = ReturnType<typeof summarise>;

const columns = (rows: string[][]): string[] =>
  grid(
    rows.map((row) => row.map(harmless)),
    'l',
  );

export function listLines(families: readonly FamilySummary[]): string[] {
  if (families.length === 0) return ['There are no families'];
  const rows = families.map(({ id, name, foundedAt, members, games }) => {
    return [id, foundedAt.slice(0, 10), `${members.length}`, `${games}`, name];
  });
  return columns([['Family', 'Started', 'Members', 'Games', 'Name'], ...rows]);
}

export const detailLines = ({ id, name, foundedAt, games, members, tables }: FamilySummary): string[] =>
  columns([
    ['Family', id],
    ['Name', name],
    ['Started', foundedAt.slice(0, 10)],
    ['Games', `${games}`],
    ...members.map((each) => [
      each.organiser ? 'Organiser' : 'Member',
      each.name + (each.hasDevice ? '' : ' (no device)'),
    ]),
    ...tables.map((table) => ['Table', `${table.id} (${table.game}, ${table.status})`]),
  ]);
