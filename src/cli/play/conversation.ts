// Takes a game from one of the person's decisions to the next, until it is over or they leave.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { wordsOf } from '../../core/card.ts';
import { nearest } from '../../core/nearest.ts';
import { quote, Refused, refusal } from '../../core/refusal.ts';
import { Failure } from '../failure.ts';
import { aidOf } from '../games/aids.ts';
import { wrap } from '../terminal/layout.ts';
import { harmless, print } from '../terminal/output.ts';
import type { Keyboard } from './keyboard.ts';
import type { Reply, Request } from './requests.ts';
import { ROUND_ENDED, type Sitting } from './sitting.ts';

/** The move of the bot in `toMove`. */
export type Opponents = () => Promise<unknown>;

export class Conversation {
  private readonly sitting: Sitting;
  private readonly keyboard: Keyboard;
  private readonly requests: readonly Request[];
  /** A request typed at the pause between rounds, for the next prompt. */
  private typedAhead: string | null = null;

  constructor(sitting: Sitting, keyboard: Keyboard, requests: readonly Request[]) {
    this.sitting = sitting;
    this.keyboard = keyboard;
    this.requests = requests;
  }

  async run(opponents: Opponents): Promise<void> {
    const { sitting, keyboard } = this;
    try {
      while (!sitting.table.over) {
        // Bots think in this thread, so Ctrl-C is heard only between their moves.
        await nextTurn();
        if (keyboard.interrupted) return;
        const move = sitting.table.toMove === sitting.seat ? sitting.unasked() : await opponents();
        if (keyboard.interrupted) return;
        if (move !== undefined) sitting.match.play(move);
        else if (!((await this.tellNews()) && (await this.takeDecision()))) return;
      }
    } finally {
      print(sitting.takeNews().filter((line) => line !== ROUND_ENDED));
    }
  }

  /** False if the person left. */
  private async tellNews(): Promise<boolean> {
    const { sitting, keyboard } = this;
    for (const line of sitting.takeNews()) {
      if (line !== ROUND_ENDED) print([line]);
      else if (keyboard.live) {
        print(['']);
        const typed = await keyboard.ask(`${sitting.voice.bold('Press Enter for the next round')}> `);
        if (typed === null) return false;
        const request = this.requestIn(typed);
        if (request?.words[0] === 'quit') return false;
        // A move typed before the deal has been seen is surely a slip.
        if (request && request.words[0] !== 'ok') this.typedAhead = typed;
      }
    }
    return true;
  }

  /** False if the person left. */
  private async takeDecision(): Promise<boolean> {
    const { sitting, keyboard } = this;
    const { voice } = sitting;
    const aid = aidOf(sitting.game.id);
    for (let next: Reply['next'] = 'redraw'; next !== 'move-on'; ) {
      if (next === 'redraw') print(['', ...aid.position(sitting.sight, voice)]);
      const line = this.typedAhead ?? (await keyboard.ask(`${voice.bold(aid.prompt(sitting.sight, voice))}> `));
      this.typedAhead = null;
      if (line === null) return false;
      const reply = this.replyTo(line);
      print(reply.lines);
      next = reply.next;
      if (next === 'leave') return false;
    }
    return true;
  }

  private requestIn(line: string): Request | undefined {
    const [first, second] = wordsOf(line.toLowerCase());
    // "q s" is a queen typed with a space, and no reason to leave.
    const meant = ({ words, takes }: Request): boolean =>
      words.includes(first) && (second === undefined || takes !== undefined || first.length > 1);
    return this.requests.find(meant);
  }

  private replyTo(line: string): Reply {
    const { sitting } = this;
    try {
      const request = this.requestIn(line);
      if (request) return request.answer(line.trim().replace(/^\S+\s*/, ''));
      sitting.decide(sitting.match.read(this.notationOf(line)));
      return { lines: [], next: 'move-on' };
    } catch (error) {
      if (!(error instanceof Refused || error instanceof Failure)) throw error;
      return { lines: wrap(harmless(error.message).replace(/[^?]$/, '$&.')).map(sitting.voice.warning) };
    }
  }

  private notationOf(line: string): string {
    const { game, sight, seat } = this.sitting;
    const aid = aidOf(game.id);
    const words = wordsOf(line.toLowerCase());
    // A log entry starts with the seat's number.
    if (words[0] === `${seat}` && aid.verbs.includes(words[1])) words.shift();
    const notation = aid.expand(words, sight);
    const [verb] = wordsOf(notation);
    if (aid.verbs.includes(verb)) return notation;
    const meant = nearest(verb, [...aid.verbs, ...this.requests.map((request) => request.words[0])]);
    const guess =
      verb.length > 2 && (meant[0] === verb[0] || meant.endsWith(verb.slice(-2))) ? ` Did you mean "${meant}"?` : '';
    const message = `${quote(line.trim())} is not a move.${guess} Cards look like 6d, 10h or qs, and "help" lists all you can type`;
    throw new Refused(refusal('bad-move', message));
  }
}
