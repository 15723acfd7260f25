import { route } from '../../data/router.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { toast } from '../../ui/toast.ts';
import type { NewGame } from './new-game.ts';

/** Fetches the table's code, and starts a game on this device. The second tap of a double tap starts none. */
export function deal(game: NewGame): Promise<void> {
  const from = route.peek();
  return import('./new-game.ts').then(
    ({ startGame }) => void (route.peek() === from && startGame(game)),
    () => toast(shell.notLoaded),
  );
}
