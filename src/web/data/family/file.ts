// Fetches a family's file, and sends one to the server. Each function rejects with `Refused`.

import { refusalIn, request, unreachable } from '../../../client/request.ts';
import { Refused } from '../../../core/refusal.ts';
import { type FamilyFile, openFamilyFile } from '../../../family/file/family-file.ts';
import { IMPORTS_PATH, type ImportProgress, type StartedImport } from '../../../family/file/format.ts';
import { familyPath } from '../../../family/wire.ts';
import { bytesOf } from '../bytes.ts';
import { TOKEN } from '../online/tokens.ts';
import { newRequestId } from '../random.ts';
import { forget, load, save } from '../storage.ts';
import { keepMembership } from './memberships.ts';

const CHUNK_BYTES = 1024 * 1024;

/** It has no time limit, since a large family takes minutes over a slow line. */
export async function fetchFamilyFile(id: string, token: string): Promise<Blob> {
  try {
    const response = await fetch(familyPath(id, 'export'), { headers: { authorization: `Bearer ${token}` } });
    if (response.ok) return await response.blob();
    throw refusalIn(await response.json());
  } catch (error) {
    throw error instanceof Refused ? error : unreachable();
  }
}

async function* chunksOf(file: File): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    yield await bytesOf(file.slice(start, start + CHUNK_BYTES));
  }
}

export interface ChosenFile extends FamilyFile {
  /** Tells it from other files, even after a reload. */
  readonly mark: string;
}

export const chooseFamilyFile = async (file: File): Promise<ChosenFile> => ({
  ...(await openFamilyFile(() => chunksOf(file))),
  mark: `${file.name}-${file.size}`,
});

/** Holds the request's id until the import is done, so that another try goes on with the same one. */
const requestKey = ({ mark }: ChosenFile, member: string): string => `family-import/${mark}-${member}`;

export async function startImport(file: ChosenFile, member: string, passphrase?: string): Promise<StartedImport> {
  const key = requestKey(file, member);
  const requestId = load(key, TOKEN) ?? newRequestId();
  save(key, TOKEN, requestId);
  return request(IMPORTS_PATH, { body: { family: file.head, games: file.games, member, passphrase, requestId } });
}

/** Sends the games that the server lacks, and gives the count so far after each piece. */
export async function* finishImport(file: ChosenFile, started: StartedImport): AsyncGenerator<number> {
  const { id, token, member } = started;
  let { received } = started;
  for await (const body of file.pieces(received)) {
    yield received;
    ({ received } = await request<ImportProgress>(familyPath(id, 'import'), { body, token }));
  }
  keepMembership(started);
  forget(requestKey(file, member));
}
