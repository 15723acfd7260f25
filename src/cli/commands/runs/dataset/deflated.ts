// Bytes that are compressed in pieces, in any thread, and joined into one stream without being read again.
import { constants, crc32, deflateRawSync } from 'node:zlib';

export interface Checksum {
  /** The length and CRC-32 of the bytes before they were compressed. */
  readonly size: number;
  readonly crc: number;
}

export interface Piece extends Checksum {
  readonly bytes: Uint8Array;
}

/** The piece ends on a whole byte and leaves its stream open, so another can follow. */
export const deflatePiece = (data: NodeJS.ArrayBufferView): Piece => ({
  size: data.byteLength,
  crc: crc32(data),
  // A copy, since zlib's result is a view of a far larger buffer.
  bytes: new Uint8Array(deflateRawSync(data, { level: 3, finishFlush: constants.Z_SYNC_FLUSH })),
});

export const END_OF_STREAM = deflateRawSync(new Uint8Array());

// A CRC-32 is a polynomial in x, with the lowest power in the top bit.
const MODULUS = 0xedb88320;
const X_TO_THE_8 = 1 << 23;

function multiply(a: number, b: number): number {
  let product = 0;
  for (let left = a, term = b; left !== 0; left <<= 1, term = (term >>> 1) ^ (term & 1 ? MODULUS : 0)) {
    if (left >>> 31) product ^= term;
  }
  return product;
}

/** The checksum of two runs of bytes, one after the other. Each later byte multiplies the first run's CRC by x⁸. */
export function joinChecksums(first: Checksum, second: Checksum): Checksum {
  let { crc } = first;
  for (let left = second.size, factor = X_TO_THE_8; left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) crc = multiply(crc, factor);
    factor = multiply(factor, factor);
  }
  return { size: first.size + second.size, crc: (crc ^ second.crc) >>> 0 };
}
