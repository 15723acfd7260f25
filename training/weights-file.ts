import { packWeights } from '../src/bots/network.ts';
import type { ByNetwork } from './networks.ts';

const lines = (weights: Float32Array): string => packWeights(weights).replace(/.{1,120}/g, '$&\n');

/** The text of src/bots/ten-pennies/weights.ts. */
export const weightsFile = ({ waiting, down }: ByNetwork<Float32Array>, command: string): string =>
  `// Written by \`${command}\`. Do not edit.

export const WAITING: string = \`\n${lines(waiting)}\`;

export const DOWN: string = \`\n${lines(down)}\`;
`;
