// Writes a ZIP file from deflated streams. Sizes are always in the ZIP64 form, so none is too large.
import type { Checksum } from './deflated.ts';

export interface ZipEntry extends Checksum {
  /** In ASCII. */
  readonly name: string;
  readonly compressedSize: number;
  readonly stream: Iterable<Uint8Array>;
}

const VERSION = 45;
const DEFLATE = 8;
/** 1 January 1980, so that the same entries always give the same file. */
const DATE = 0x21;
const IN_ZIP64 = 0xffffffff;

function number(bytes: number, value: number): Buffer {
  const buffer = Buffer.alloc(8);
  buffer.writeBigUInt64LE(BigInt(value));
  return buffer.subarray(0, bytes);
}
const numbers = (bytes: number, ...values: number[]): Buffer =>
  Buffer.concat(values.map((each) => number(bytes, each)));

/** The fields that an entry's header and its line in the directory share. */
const described = ({ name, crc }: ZipEntry, extra: Buffer): Buffer[] => [
  numbers(2, VERSION, 0, DEFLATE, 0, DATE),
  numbers(4, crc, IN_ZIP64, IN_ZIP64),
  numbers(2, name.length, extra.length),
];

const zip64Extra = (...values: number[]): Buffer =>
  Buffer.concat([numbers(2, 1, 8 * values.length), numbers(8, ...values)]);

function header(entry: ZipEntry): Buffer {
  const extra = zip64Extra(entry.size, entry.compressedSize);
  return Buffer.concat([number(4, 0x04034b50), ...described(entry, extra), Buffer.from(entry.name), extra]);
}

function directoryLine(entry: ZipEntry, offset: number): Buffer {
  const extra = zip64Extra(entry.size, entry.compressedSize, offset);
  return Buffer.concat([
    number(4, 0x02014b50),
    number(2, VERSION),
    ...described(entry, extra),
    numbers(2, 0, 0, 0),
    numbers(4, 0, IN_ZIP64),
    Buffer.from(entry.name),
    extra,
  ]);
}

/** The ZIP64 end record, its locator, and the plain end record that sends readers to them. */
const ending = (entries: number, size: number, offset: number): Buffer =>
  Buffer.concat([
    ...[number(4, 0x06064b50), number(8, 44), numbers(2, VERSION, VERSION), numbers(4, 0, 0)],
    numbers(8, entries, entries, size, offset),
    ...[numbers(4, 0x07064b50, 0), number(8, offset + size), number(4, 1)],
    ...[number(4, 0x06054b50), numbers(2, 0, 0, entries, entries), numbers(4, size, IN_ZIP64), number(2, 0)],
  ]);

/** The directory comes last, so no reader opens a file that was cut short. */
export function* zip(entries: readonly ZipEntry[]): Generator<Uint8Array> {
  const lines: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const head = header(entry);
    lines.push(directoryLine(entry, offset));
    offset += head.length + entry.compressedSize;
    yield head;
    yield* entry.stream;
  }
  const directory = Buffer.concat(lines);
  yield directory;
  yield ending(entries.length, directory.length, offset);
}
