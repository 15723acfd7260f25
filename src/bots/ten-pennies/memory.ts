// What anyone who watched the round would remember. It is all public, so every seat shares it.

import type { Step } from '../../core/board.ts';
import { type Card, FACES, RANKS, rankOf } from '../../core/card.ts';
import type { LinkedList } from '../../core/linked-list.ts';
import type { TenPenniesBoard } from '../../games/ten-pennies/board.ts';
import { PLAYERS } from '../../games/ten-pennies/house-rules.ts';
import type { TenPenniesMove } from '../../games/ten-pennies/move.ts';

export const RANK_COUNT = RANKS.length;

const LIKELIHOOD_AFTER_BUY = 3;
const LIKELIHOOD_AFTER_DISCARD = 0.2;
const LIKELIHOOD_AFTER_DECLINE = 0.85;
/** A hand changes by a card a turn, so a low likelihood drifts back toward 1 by this share each turn. */
const FADING = 0.07;

export class Memory {
  /** By seat, then face: cards that the seat was seen to get, and has not shown since. */
  readonly bought = new Int8Array(PLAYERS.max * FACES);
  /** By seat, then rank: how much likelier than chance the seat is to hold an unseen card of that rank. */
  readonly likelihood = new Float64Array(PLAYERS.max * RANK_COUNT);
  /** By seat: turns taken since it last laid a card. */
  readonly idle = new Int16Array(PLAYERS.max);
  /** By seat: how many sets were on the table when its last turn ended. */
  readonly setsSeen = new Int16Array(PLAYERS.max);
  /** By face: the cards of the latest restock. */
  readonly restock = new Int8Array(FACES);
  restocked = false;
  /** Turns taken by all seats together. */
  turns = 0;
  private pile: Card[] = [];
  private sets = 0;
  private downSeats = 0;
  private latest: LinkedList<Step<TenPenniesMove>> = null;

  /** Reads only the steps since the last call, where the table follows on from that one. */
  recall(board: TenPenniesBoard): this {
    const fresh: Step<TenPenniesMove>[] = [];
    let link = board.steps;
    for (; link !== null && link !== this.latest; link = link.before) fresh.push(link.last);
    if (link === null) this.begin(board.upcard as Card);
    for (let place = fresh.length - 1; place >= 0; place--) {
      const step = fresh[place];
      if (step === 'restock') this.noteRestock();
      else this.noteMove(step.seat, step.move);
    }
    this.latest = board.steps;
    return this;
  }

  private begin(upcard: Card): void {
    this.bought.fill(0);
    this.likelihood.fill(1);
    this.idle.fill(0);
    this.restocked = false;
    this.turns = 0;
    this.pile = [upcard];
    this.setsSeen.fill(0);
    this.sets = 0;
    this.downSeats = 0;
  }

  private noteRestock(): void {
    this.restocked = true;
    this.restock.fill(0);
    for (const card of this.pile.splice(0, this.pile.length - 1)) this.restock[card]++;
  }

  private noteMove(seat: number, move: TenPenniesMove): void {
    const { likelihood, pile } = this;
    const row = seat * RANK_COUNT;
    switch (move.kind) {
      case 'decline':
        if (((this.downSeats >> seat) & 1) === 0)
          likelihood[row + rankOf(pile[pile.length - 1])] *= LIKELIHOOD_AFTER_DECLINE;
        return;
      case 'buy':
      case 'take': {
        const card = pile.pop() as Card;
        this.bought[seat * FACES + card]++;
        likelihood[row + rankOf(card)] = LIKELIHOOD_AFTER_BUY;
        return;
      }
      case 'discard':
        for (let at = row; at < row + RANK_COUNT; at++)
          if (likelihood[at] < 1) likelihood[at] += FADING * (1 - likelihood[at]);
        this.noteShown(seat, move.card);
        pile.push(move.card);
        this.idle[seat]++;
        this.setsSeen[seat] = this.sets;
        this.turns++;
        return;
      case 'swap':
        this.noteShown(seat, move.card);
        this.bought[seat * FACES + move.wild]++;
        break;
      case 'layoff':
        this.noteShown(seat, move.card);
        break;
      case 'meld':
        for (const cards of move.sets) for (const card of cards) this.noteShown(seat, card);
        this.sets += move.sets.length;
        this.downSeats |= 1 << seat;
    }
    this.idle[seat] = 0;
  }

  private noteShown(seat: number, card: Card): void {
    if (this.bought[seat * FACES + card] > 0) this.bought[seat * FACES + card]--;
    this.likelihood[seat * RANK_COUNT + rankOf(card)] = LIKELIHOOD_AFTER_DISCARD;
  }
}
