import { readFileSync } from 'node:fs';
import wabt from 'wabt';

/** kernels.wat says what each does. */
export interface Kernels {
  readonly memory: WebAssembly.Memory;
  listChanges(values: number, previous: number, bytes: number, list: number): number;
  listPositives(sums: number, bytes: number, list: number): number;
  addRows(list: number, end: number, rows: number, width: number, start: number, sums: number): void;
  addToRows(list: number, end: number, rows: number, width: number, errors: number): void;
  multiplyRows(list: number, end: number, rows: number, width: number, errors: number, products: number): void;
  step(weights: number, bytes: number, rate: number): void;
}

const text = readFileSync(new URL('kernels.wat', import.meta.url), 'utf8');
const compiled = new WebAssembly.Module(
  new Uint8Array((await wabt()).parseWat('kernels.wat', text).toBinary({}).buffer),
);

/** Each has a memory of its own. */
export const newKernels = (): Kernels => new WebAssembly.Instance(compiled).exports as unknown as Kernels;
