// A game that was started from a link keeps who sent it, and how they did. That is forgotten with the game.
import { storagePrefixOf } from '../../data/bookmarks.ts';
import { type Format, load, save } from '../../data/storage.ts';
import { openGame, startFrom } from '../play/new-game.ts';
import type { SentDeal } from './sent-deal.ts';

export type Sender = Pick<SentDeal, 'game' | 'name' | 'result' | 'botsVersion'>;

const FORMAT: Format<Sender> = {
  version: 1,
  read(data) {
    const sender = data as Sender;
    if (typeof sender.result.score !== 'number') throw new Error('Not a sender');
    return sender;
  },
};

export const senderOf = (id: string): Sender | undefined => load(`${storagePrefixOf(id)}sender`, FORMAT);

/** Starts the game under this id, unless it has been started, and goes to its table. */
export function playSentDeal({ game, rules, bots, deal, name, result, botsVersion }: SentDeal, id: string): void {
  startFrom(openGame({ game, players: bots.length, rules, deal, people: [bots.indexOf(null)], bots }), { id });
  save(`${storagePrefixOf(id)}sender`, FORMAT, { game, name, result, botsVersion });
}
