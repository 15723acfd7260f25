import { requireFileSize } from '../../core/json-file.ts';
import { Refused, refusal } from '../../core/refusal.ts';

/** Rejects with `Refused`: at once for a file that is too large. */
export async function readBytes(file: File): Promise<Uint8Array> {
  requireFileSize(file.size);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    // A dropped folder, or a file that has gone since it was chosen.
    throw new Refused(refusal('unreadable-file', 'The file could not be opened'));
  }
}
