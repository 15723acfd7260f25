// The bots' network in WebAssembly SIMD, with the backward pass that training needs.
import { type Estimator, FIRST_LAYER, layoutOf, SECOND_LAYER } from '../src/bots/network.ts';
import { newKernels } from './kernels.ts';

const FLOAT = 4;
const FIRST_ROW = FLOAT * FIRST_LAYER;
const SECOND_ROW = FLOAT * SECOND_LAYER;
/** The kernels take floats in fours, and run fastest on whole cache lines. */
const padded = (floats: number): number => 16 * Math.ceil(floats / 16);

/** What a forward pass leaves for the backward one. */
export interface Pass {
  /** The features that differ from the pass before, and the first layer's positive sums, as the kernels list them. */
  readonly changes: number;
  changesEnd: number;
  readonly positives: number;
  positivesEnd: number;
  readonly second: Float32Array;
  readonly secondAt: number;
  output: number;
}

export class FastNetwork implements Estimator {
  /** Everything that training changes: the weights and the four arrays that `step` keeps after them. */
  readonly state: Float32Array;
  readonly weights: Float32Array;
  readonly gradient: Float32Array;
  /** The weights averaged over the latest steps, which play better than the weights themselves. */
  readonly average: Float32Array;
  private readonly kernels = newKernels();
  private allocated = 0;
  private readonly secondAt: number;
  private readonly outputAt: number;
  private readonly input: Float32Array;
  private readonly previous: Float32Array;
  private readonly first = this.allocate(FIRST_LAYER);
  private readonly firstErrors = this.allocate(FIRST_LAYER);
  private readonly laterErrors = this.allocate(FIRST_LAYER);
  private readonly secondErrors = this.allocate(SECOND_LAYER);
  /** Addresses, which are slow to read from the arrays themselves. */
  private readonly at: Record<'weights' | 'gradient' | 'input' | 'previous' | 'first' | 'inputBytes', number>;
  private readonly scratch: Pass;
  /** True until the first pass after a reset, which starts from the biases. */
  private fresh = true;

  /** `inputs` is a multiple of four. */
  constructor(inputs: number, features: number) {
    const { secondAt, outputAt, size } = layoutOf(inputs);
    const stride = padded(size);
    this.secondAt = secondAt;
    this.outputAt = outputAt;
    this.state = this.allocate(5 * stride);
    this.weights = this.state.subarray(0, size);
    this.gradient = this.state.subarray(stride, stride + size);
    this.average = this.state.subarray(4 * stride, 4 * stride + size);
    this.input = this.allocate(features);
    this.previous = this.allocate(inputs);
    this.at = {
      weights: this.weights.byteOffset,
      gradient: this.gradient.byteOffset,
      input: this.input.byteOffset,
      previous: this.previous.byteOffset,
      first: this.first.byteOffset,
      inputBytes: FLOAT * inputs,
    };
    this.scratch = this.newPass();
  }

  private allocate(floats: number): Float32Array {
    this.allocated += FLOAT * padded(floats);
    return new Float32Array(this.kernels.memory.buffer, this.allocated - FLOAT * padded(floats), floats);
  }

  newPass(): Pass {
    const changes = this.allocate(2 * this.previous.length).byteOffset;
    const positives = this.allocate(2 * FIRST_LAYER + 2).byteOffset;
    const second = this.allocate(SECOND_LAYER);
    return { changes, changesEnd: 0, positives, positivesEnd: 0, second, secondAt: second.byteOffset, output: 0 };
  }

  reset(): void {
    this.fresh = true;
  }

  update(features: Float32Array, pass = this.scratch): number {
    const { kernels, at, weights, outputAt } = this;
    const secondRows = at.weights + FLOAT * this.secondAt;
    if (this.fresh) this.previous.fill(0);
    this.input.set(features);
    pass.changesEnd = kernels.listChanges(at.input, at.previous, at.inputBytes, pass.changes);
    const start = this.fresh ? secondRows - FIRST_ROW : at.first;
    this.fresh = false;
    kernels.addRows(pass.changes, pass.changesEnd, at.weights, FIRST_ROW, start, at.first);
    pass.positivesEnd = kernels.listPositives(at.first, FIRST_ROW, pass.positives);
    const biases = at.weights + FLOAT * outputAt - SECOND_ROW;
    kernels.addRows(pass.positives, pass.positivesEnd, secondRows, SECOND_ROW, biases, pass.secondAt);
    const { second } = pass;
    let twice = 2 * weights[outputAt + SECOND_LAYER];
    for (let unit = 0; unit < SECOND_LAYER; unit++) {
      twice += (second[unit] + Math.abs(second[unit])) * weights[outputAt + unit];
    }
    pass.output = twice / 2;
    return pass.output;
  }

  /**
   * Adds the gradient of each pass's output times its error. They are all the passes since `reset`, in order. A pass
   * holds only the features that changed, so those also take the errors of every later pass.
   */
  propagate(passes: readonly Pass[], errors: readonly number[]): void {
    const { kernels, at, weights, gradient, secondAt, outputAt, firstErrors, secondErrors, laterErrors } = this;
    const secondErrorsAt = secondErrors.byteOffset;
    laterErrors.fill(0);
    for (let place = passes.length - 1; place >= 0; place--) {
      const { changes, changesEnd, positives, positivesEnd, second } = passes[place];
      const error = errors[place];
      gradient[outputAt + SECOND_LAYER] += error;
      for (let unit = 0; unit < SECOND_LAYER; unit++) {
        const share = +(second[unit] > 0) * error;
        gradient[outputAt + unit] += share * second[unit];
        secondErrors[unit] = share * weights[outputAt + unit];
        gradient[outputAt - SECOND_LAYER + unit] += secondErrors[unit];
      }
      kernels.addToRows(positives, positivesEnd, at.gradient + FLOAT * secondAt, SECOND_ROW, secondErrorsAt);
      firstErrors.fill(0);
      const secondRows = at.weights + FLOAT * secondAt;
      kernels.multiplyRows(positives, positivesEnd, secondRows, SECOND_ROW, secondErrorsAt, firstErrors.byteOffset);
      for (let unit = 0; unit < FIRST_LAYER; unit++) laterErrors[unit] += firstErrors[unit];
      kernels.addToRows(changes, changesEnd, at.gradient, FIRST_ROW, laterErrors.byteOffset);
    }
    for (let unit = 0; unit < FIRST_LAYER; unit++) gradient[secondAt - FIRST_LAYER + unit] += laterErrors[unit];
  }

  /** Follows the gradient gathered since the last step. */
  step(rate: number): void {
    this.kernels.step(this.at.weights, this.at.gradient - this.at.weights, rate);
  }
}
