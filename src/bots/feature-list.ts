/** A network's inputs, written in order. Each is scaled to lie near 0 to 1. */
export class FeatureList {
  readonly values: Float32Array;
  length = 0;

  constructor(size: number) {
    this.values = new Float32Array(size);
  }

  /** Keeps the first `length` values, so that the rest can be written again. */
  from(length: number): this {
    this.values.fill(0, length);
    this.length = length;
    return this;
  }

  add(value: number): void {
    this.values[this.length++] = value;
  }

  flag(holds: boolean): void {
    this.add(holds ? 1 : 0);
  }

  upTo(value: number, most: number): void {
    this.add(value < most ? value / most : 1);
  }

  /** Leaves zeros, and returns where they start. */
  reserve(count: number): number {
    this.length += count;
    return this.length - count;
  }

  /** A flag for each whole number from 0, the last standing for all the rest. */
  oneOf(value: number, count: number): void {
    this.values[this.reserve(count) + Math.max(0, Math.min(value, count - 1))] = 1;
  }
}
