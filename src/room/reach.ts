/** The answer at `REACH_PATH`: how others can reach a server. It is only for a browser on the server's own computer. */
export interface Reach {
  /** The page's address for other devices; null if there is none. */
  readonly address: string | null;
  /** What would open the server to the home network; null if it is open already. */
  readonly command: string | null;
}

export const REACH_PATH = 'reach';

export const isLoopback = (host: string): boolean =>
  /^(localhost|.*\.localhost|(::ffff:)?127\.[\d.]+|::1|\[::1\])$/.test(host);
