import { type Format, storedSignal } from '../storage.ts';

const FORMAT: Format<string> = { version: 1, read: String };

/** The server's passphrase as it was last typed in this browser. Empty if there is none. */
export const savedPassphrase = storedSignal('passphrase', FORMAT, '');
