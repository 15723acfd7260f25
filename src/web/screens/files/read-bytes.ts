import { requireFileSize } from '../../../core/json-file.ts';
import { Refused, refusal } from '../../../core/refusal.ts';
import { bytesOf } from '../../data/bytes.ts';
import { type FileKind, HEAD_BYTES, kindOf } from './file-kind.ts';

/** The bytes of a file that may be JSON. Rejects with `Refused`, without reading all of one that is not, or is too large. */
export async function readBytes(file: File, wanted?: FileKind, largest?: number): Promise<Uint8Array> {
  const seems = kindOf(await bytesOf(file.slice(0, HEAD_BYTES)));
  if (seems && seems !== wanted) throw new Refused(refusal('wrong-kind', 'This is another kind of file', { seems }));
  requireFileSize(file.size, largest);
  return bytesOf(file);
}
