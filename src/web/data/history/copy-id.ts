import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The id of the game that a copy was made from. */
export const originalId = (id: string): string => id.split('~')[0];

/** For a game that went on differently on two devices. `play` tells this copy from the other, on any device. */
export const copyId = (id: string, play: unknown): string =>
  `${originalId(id)}~${bytesToHex(sha256(utf8ToBytes(JSON.stringify(play)))).slice(0, 8)}`;
