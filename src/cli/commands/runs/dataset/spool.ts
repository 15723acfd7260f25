import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { type Checksum, joinChecksums, type Piece } from './deflated.ts';
import type { Values } from './npy.ts';

const READ_SIZE = 1 << 20;

/** Keeps an array's pieces on disk until its length is known. Its file has no name, so it goes however the run ends. */
export class Spool {
  private readonly file: number;
  private checksum: Checksum = { size: 0, crc: 0 };
  private compressedSize = 0;

  constructor(path: string) {
    this.file = openSync(path, 'wx+');
    unlinkSync(path);
  }

  add(piece: Piece): void {
    writeFileSync(this.file, piece.bytes);
    this.checksum = joinChecksums(this.checksum, piece);
    this.compressedSize += piece.bytes.length;
  }

  /** They can be read once, which frees their space. */
  values(): Values {
    return { ...this.checksum, compressedSize: this.compressedSize, stream: this.read() };
  }

  private *read(): Generator<Uint8Array> {
    const buffer = Buffer.alloc(READ_SIZE);
    for (let position = 0; position < this.compressedSize; ) {
      const count = readSync(this.file, buffer, 0, READ_SIZE, position);
      if (count === 0) throw new Error('a temporary file was cut short');
      position += count;
      yield buffer.subarray(0, count);
    }
    closeSync(this.file);
  }
}
