import { createReadStream, statSync } from 'node:fs';
import { requireFileSize } from '../core/json-file.ts';
import { Refused } from '../core/refusal.ts';
import type { CheckedRecord } from '../games/check-record.ts';
import { openRecord } from '../games/open-record.ts';
import { causeOf, Failure } from './failure.ts';

export const STANDARD_INPUT = '-';

/** A pipe has no size to ask for, so reading stops as soon as the limit is passed. */
async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== STANDARD_INPUT) requireFileSize(statSync(path).size);
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      requireFileSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Failure('unreadable', `Cannot read it: ${causeOf(error)}`, { file: path });
  }
  return Buffer.concat(chunks);
}

/** Reads a record and hands it to `use`. What either refuses becomes a `Failure` that names the file and the entry. */
export async function withRecordFile<Value>(path: string, use: (record: CheckedRecord) => Value): Promise<Value> {
  try {
    return await use(openRecord(await readBytes(path)));
  } catch (error) {
    throw error instanceof Refused ? new Failure(error.code, error.message, { entry: error.entry, file: path }) : error;
  }
}
