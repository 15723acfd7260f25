import { packWeights } from '../src/bots/network.ts';
import type { ByNetwork } from './networks.ts';

/** What made the weights that ship. */
export const USUAL = { rounds: 272_000, seed: 'training' };

export const commandOf = ({ rounds, seed }: typeof USUAL): string =>
  `npm run train -- --rounds ${rounds} --seed ${seed}`;

const lines = (weights: Float32Array): string => packWeights(weights).replace(/.{1,120}/g, '$&\n');

/** The text of src/bots/ten-pennies/weights.ts. */
export const weightsFile = ({ waiting, down }: ByNetwork<Float32Array>, command: string): string =>
  `// Written by \`${command}\`. Do not edit.

export const WAITING: string = \`\n${lines(waiting)}\`;

export const DOWN: string = \`\n${lines(down)}\`;
`;
