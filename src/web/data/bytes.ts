import { Refused, refusal } from '../../core/refusal.ts';

/** Rejects with `Refused`. */
export async function bytesOf(blob: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    // A dropped folder, or a file that has gone since it was chosen.
    throw new Refused(refusal('unreadable-file', 'The file could not be opened'));
  }
}
