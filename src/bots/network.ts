export const FIRST_LAYER = 128;
export const SECOND_LAYER = 32;

export interface Estimator {
  /** Forgets the features last seen, and with them any rounding errors. */
  reset(): void;
  /** The output. It works only on the features that have changed since the last call, or `reset`. */
  update(features: Float32Array): number;
}

/** Where each layer starts among a network's weights. A layer is a row for each of its inputs, then a row of biases. */
export function layoutOf(inputs: number): { secondAt: number; outputAt: number; size: number } {
  const secondAt = (inputs + 1) * FIRST_LAYER;
  const outputAt = secondAt + (FIRST_LAYER + 1) * SECOND_LAYER;
  return { secondAt, outputAt, size: outputAt + SECOND_LAYER + 1 };
}

/** A small neural network: two rectified layers and one output. `npm run train` fits its weights. */
export class Network implements Estimator {
  private readonly weights: Float32Array;
  /** Each layer's sums, before they are rectified. */
  private readonly first = new Float64Array(FIRST_LAYER);
  private readonly second = new Float64Array(SECOND_LAYER);
  private readonly secondAt: number;
  private readonly outputAt: number;
  private readonly previous: Float32Array;

  constructor(inputs: number, weights: Float32Array) {
    this.weights = weights;
    this.previous = new Float32Array(inputs);
    ({ secondAt: this.secondAt, outputAt: this.outputAt } = layoutOf(inputs));
  }

  reset(): void {
    this.previous.fill(0);
    this.first.set(this.weights.subarray(this.secondAt - FIRST_LAYER, this.secondAt));
  }

  update(features: Float32Array): number {
    const { weights, previous, first, second, secondAt, outputAt } = this;
    let active = 0;
    for (let input = 0; input < previous.length; input++) {
      if (features[input] === previous[input]) continue;
      activeRows[active] = input * FIRST_LAYER;
      activeValues[active++] = features[input] - previous[input];
      previous[input] = features[input];
    }
    addRows(active, weights, first);
    active = 0;
    for (let unit = 0; unit < FIRST_LAYER; unit++) {
      if (first[unit] <= 0) continue;
      activeRows[active] = secondAt + unit * SECOND_LAYER;
      activeValues[active++] = first[unit];
    }
    for (let unit = 0; unit < SECOND_LAYER; unit++) second[unit] = weights[outputAt - SECOND_LAYER + unit];
    addRows(active, weights, second);
    let output = weights[outputAt + SECOND_LAYER];
    for (let unit = 0; unit < SECOND_LAYER; unit++) output += Math.max(second[unit], 0) * weights[outputAt + unit];
    return output;
  }
}

// Reused buffers: where each row of weights starts, and what to multiply it by.
const MOST_INPUTS = 512;
const activeRows = new Int32Array(MOST_INPUTS);
const activeValues = new Float64Array(MOST_INPUTS);

/** Taking the rows in fours saves most of the writes to `sums`. */
function addRows(count: number, weights: Float32Array, sums: Float64Array): void {
  const width = sums.length;
  let active = count;
  for (; active % 4 !== 0; active++) {
    activeRows[active] = 0;
    activeValues[active] = 0;
  }
  for (let next = 0; next < active; next += 4) {
    const a = activeRows[next];
    const b = activeRows[next + 1];
    const c = activeRows[next + 2];
    const d = activeRows[next + 3];
    const timesA = activeValues[next];
    const timesB = activeValues[next + 1];
    const timesC = activeValues[next + 2];
    const timesD = activeValues[next + 3];
    for (let unit = 0; unit < width; unit++) {
      sums[unit] +=
        timesA * weights[a + unit] +
        timesB * weights[b + unit] +
        timesC * weights[c + unit] +
        timesD * weights[d + unit];
    }
  }
}

// A weight is two of these digits, on a square-root scale that is finest near zero.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const ZERO = 2048;
const STEPS_TO_ONE = 700;

export const packWeights = (weights: Float32Array): string =>
  Array.from(weights, (weight) => {
    const steps = Math.min(Math.round(Math.sqrt(Math.abs(weight)) * STEPS_TO_ONE), ZERO - 1);
    const code = ZERO + Math.sign(weight) * steps;
    return DIGITS[code >> 6] + DIGITS[code & 63];
  }).join('');

export function unpackWeights(packed: string): Float32Array {
  const digits = packed.replace(/\s/g, '');
  return Float32Array.from({ length: digits.length / 2 }, (_, place) => {
    const root = (DIGITS.indexOf(digits[2 * place]) * 64 + DIGITS.indexOf(digits[2 * place + 1]) - ZERO) / STEPS_TO_ONE;
    return root * Math.abs(root);
  });
}
