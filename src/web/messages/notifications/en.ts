// The service worker holds these in every language, so the topic has no index.
import type { NotificationKind } from '../../../room/push-wire.ts';
import { listWith } from '../../data/languages.ts';

export default {
  titles: {
    opened: 'A family table is open',
    start: 'The game has started',
    turn: 'Your turn',
    offer: 'A card is on offer to you',
    clock: 'Your time is running out',
  } satisfies Record<NotificationKind, string>,
  news: 'There is news at your table',
  about: (game: string, names: readonly string[]) =>
    names.length > 0 ? `${game} with ${listWith('and')(names)}` : game,
};
