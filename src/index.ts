// The library. Every export must keep working in later releases, so add to it with care.
export type { Encoded } from './bots/encoding/encoding.ts';
export type { GameRecord } from './core/record.ts';
export { type Refusal, Refused } from './core/refusal.ts';
export type { GameId, GameRules as Rules, GameView as View } from './games/index.ts';
export type { Result } from './games/result.ts';
export { type Bot, builtInBot } from './library/bots.ts';
export { decodeMove, encodeMove, encodeView } from './library/encoding.ts';
export type { Match } from './library/match.ts';
export { sampleGame } from './library/sample.ts';
export { type GameOptions, type RecordSource, replay, resumeGame, startGame } from './library/start.ts';
