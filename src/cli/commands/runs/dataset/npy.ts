// NumPy's format for one array, as an entry of an .npz file.
import { endianness } from 'node:os';
import { type Checksum, deflatePiece, END_OF_STREAM, joinChecksums } from './deflated.ts';
import type { ZipEntry } from './zip.ts';

/** NumPy's name for each type, and the array that holds it here. */
export const TYPES = { b1: Uint8Array, i1: Int8Array, i2: Int16Array, i4: Int32Array, f4: Float32Array };

/** An array's values, in deflated pieces. */
export interface Values extends Checksum {
  readonly compressedSize: number;
  readonly stream: Iterable<Uint8Array>;
}

const MAGIC = '\x93NUMPY\x01\x00';
/** Every header is padded to this, which is a multiple of 64 as the format asks. */
const HEADER_SIZE = 128;

function header(type: string, shape: readonly number[]): Buffer {
  const order = endianness() === 'LE' ? '<' : '>';
  const text = `{'descr': '${order}${type}', 'fortran_order': False, 'shape': (${shape.map((size) => `${size},`).join('')})}`;
  const length = HEADER_SIZE - MAGIC.length - 2;
  return Buffer.from(`${MAGIC}${String.fromCharCode(length, 0)}${text.padEnd(length - 1)}\n`, 'latin1');
}

export function npyEntry(name: string, type: string, shape: readonly number[], values: Values): ZipEntry {
  const head = deflatePiece(header(type, shape));
  function* stream(): Generator<Uint8Array> {
    yield head.bytes;
    yield* values.stream;
    yield END_OF_STREAM;
  }
  const compressedSize = head.bytes.length + values.compressedSize + END_OF_STREAM.length;
  return { name: `${name}.npy`, ...joinChecksums(head, values), compressedSize, stream: stream() };
}

/** A whole number, a text or a list of texts. */
export function constantEntry(name: string, value: number | string | readonly string[]): ZipEntry {
  const entry = (type: string, data: Int32Array): ZipEntry => {
    const { bytes, ...checksum } = deflatePiece(data);
    const shape = Array.isArray(value) ? [value.length] : [];
    return npyEntry(name, type, shape, { ...checksum, compressedSize: bytes.length, stream: [bytes] });
  };
  if (typeof value === 'number') return entry('i4', Int32Array.of(value));
  const texts = [value].flat().map((text) => Array.from(text, (letter) => letter.codePointAt(0) as number));
  const width = Math.max(1, ...texts.map(({ length }) => length));
  const data = new Int32Array(texts.length * width);
  for (const [place, text] of texts.entries()) data.set(text, place * width);
  return entry(`U${width}`, data);
}
