import type { NetworkName } from '../src/bots/ten-pennies/evaluator.ts';
import { FEATURE_COUNTS } from '../src/bots/ten-pennies/features.ts';
import { FastNetwork } from './fast-network.ts';

export const NETWORK_NAMES: readonly NetworkName[] = ['waiting', 'down'];

export type ByNetwork<Value> = Readonly<Record<NetworkName, Value>>;

export const byNetwork = <Value>(make: (name: NetworkName) => Value): ByNetwork<Value> => ({
  waiting: make('waiting'),
  down: make('down'),
});

export const newNetworks = (): ByNetwork<FastNetwork> =>
  byNetwork((name) => new FastNetwork(FEATURE_COUNTS[name], FEATURE_COUNTS.waiting));
