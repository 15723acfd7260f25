import type { Family } from '../../../family/family.ts';
import { fileGame, fileHead } from '../../../family/file/write.ts';
import type { FinishedGame } from '../../../family/protocol.ts';
import { type Documents, documentPages } from '../../store/documents.ts';
import { noSuchFamily, ownerOf } from '../family-change.ts';
import { familyKey } from '../family-store.ts';
import { detailName, GAME_PREFIX } from '../games.ts';

/** Few enough that the tables are served between the reads. */
const RECORDS_AT_ONCE = 20;

/** The text of a family's file, with a game on each line. It is read from the store only as fast as it is taken. */
export async function* exportFamily(store: Documents, family: Family): AsyncGenerator<string> {
  const owner = ownerOf(family.id);
  yield `${JSON.stringify(fileHead(family)).slice(0, -1)},"games":[`;
  let separator = '\n';
  for await (const page of documentPages(store, owner, GAME_PREFIX)) {
    for (let start = 0; start < page.length; start += RECORDS_AT_ONCE) {
      const games = page.slice(start, start + RECORDS_AT_ONCE).map(({ text }): FinishedGame => JSON.parse(text));
      const details = await store.readDocuments(games.map(({ id }) => ({ owner, name: detailName(id) })));
      const lines = games.map((game, at) => JSON.stringify(fileGame(family, game, JSON.parse(details[at] ?? '{}'))));
      yield separator + lines.join(',\n');
      separator = ',\n';
    }
  }
  // The file of a family that was deleted meanwhile lacks games, and must not look whole.
  if ((await store.readDocuments([familyKey(family.id)]))[0] === null) noSuchFamily();
  yield '\n]}\n';
}
