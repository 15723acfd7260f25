import { signal } from '@preact/signals';

/**
 * False on a static host. A Potluck server marks the page as it sends it, and the offline copy keeps the mark, so this
 * says nothing of whether the server can be reached just now. Offer nothing that needs a server without it, and wrap
 * such a screen in `needingServer` (app/screens.ts).
 */
export const hasServer = signal(import.meta.env.DEV || document.querySelector('meta[name=potluck-server]') !== null);
