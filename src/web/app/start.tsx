import { render } from 'preact';
import { UNSENT_PADS } from '../data/family/bookmarks.ts';
import { keepForOffline } from '../data/offline/install.ts';
import { reloadIfReplaced } from '../data/offline/new-version.ts';
import { findOutIfPersisted } from '../data/offline/persistence.ts';
import { keysUnder } from '../data/storage.ts';
import { provideGames } from '../screens/game-parts.ts';
import { guardDoubleTaps } from '../ui/double-tap.ts';
import { App } from './app.tsx';
import { showPreferences } from './appearance.ts';
import { GAME_PARTS } from './games.ts';
import { isolateRightToLeftNames } from './right-to-left.ts';
import { allowTranslators } from './translator.ts';

export function start(root: HTMLElement): void {
  provideGames(GAME_PARTS);
  showPreferences();
  guardDoubleTaps();
  isolateRightToLeftNames();
  allowTranslators(root);
  render(<App />, root);
  addEventListener('vite:preloadError', reloadIfReplaced);
  findOutIfPersisted();
  if (keysUnder(UNSENT_PADS).length > 0) void import('../data/family/pad-outbox.ts').then(({ sendPads }) => sendPads());
  if (import.meta.env.PROD) keepForOffline();
}
