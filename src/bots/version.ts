/** Daily results and "play my deal" links name this. Raise it for each release in which any bot plays differently. */
export const BOTS_VERSION = 1;

/** A hash of the bots' moves in some positions. When version.test.ts fails, it gives the new one. */
export const BOTS_FINGERPRINT = '6e2b01f98788';
