// A thread does not inherit the loader that reads TypeScript.
import { register } from 'tsx/esm/api';

register();
export const { mineGame } = await import('../../src/bots/puzzles/mining/mine-game.ts');
