/** What one address may do. Each minute's allowance can be spent at once, and comes back evenly. */
export interface Limits {
  readonly tablesPerMinute: number;
  /** Wrong passphrases. It may try as many television codes. */
  readonly guessesPerMinute: number;
  /** Moves, and every other command but chat. Bots at the address's tables may make as many again. */
  readonly movesPerMinute: number;
  /** This one is for each seat. The address as a whole may send `SEATS_A_HOUSEHOLD` times as much. */
  readonly chatPerMinute: number;
  /** API requests and socket messages of any kind. */
  readonly requestsPerMinute: number;
  /** Open at one time. */
  readonly sockets: number;
}

export const DEFAULT_LIMITS: Limits = {
  tablesPerMinute: 60,
  guessesPerMinute: 10,
  movesPerMinute: 6000,
  chatPerMinute: 120,
  requestsPerMinute: 30_000,
  sockets: 200,
};

/** All addresses together may try as many television codes as this many could. */
export const GUESSERS_AT_ONCE = 20;

export const SEATS_A_HOUSEHOLD = 10;

/** An address may make this many changes to families, joining included, for each table that it may make. */
export const FAMILY_CHANGES_A_TABLE = 2;

/** Of a request's body or a socket's message, in bytes. */
export const LARGEST_MESSAGE = 16 * 1024;
/** The same for a family's score pad, which is sent whole. */
export const LARGEST_PAD = 1024 * 1024;
/** The moves of a daily round, even one that uses up every restock. */
export const LARGEST_ROUND = 64 * 1024;

export const DEFAULT_KEEP_DAYS = 365;
