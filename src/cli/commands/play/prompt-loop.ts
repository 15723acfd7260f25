// Takes a game from one of the person's decisions to the next, until it is over or they leave.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { wordsOf } from '../../../core/card.ts';
import { nearest } from '../../../core/nearest.ts';
import { quote, Refused } from '../../../core/refusal.ts';
import { Failure } from '../../failure.ts';
import { refuse } from '../../terminal/input.ts';
import type { Keyboard } from '../../terminal/keyboard.ts';
import { wrap } from '../../terminal/layout.ts';
import { harmless, print } from '../../terminal/output.ts';
import type { PromptCommand, Reply } from './prompt-commands.ts';
import { type PlaySession, ROUND_ENDED } from './session.ts';

/** Gets the move of the bot in `toMove`. */
export type BotMove = () => Promise<unknown>;

export async function runPromptLoop(
  session: PlaySession,
  keyboard: Keyboard,
  commands: readonly PromptCommand[],
  botMove: BotMove,
): Promise<void> {
  const { display, seat } = session;
  const { controls } = session.terminal;
  /** A command typed at the pause between rounds, for the next prompt. */
  let typedAhead: string | null = null;

  /** False if the person left. */
  async function printEvents(): Promise<boolean> {
    for (const line of session.takeLines()) {
      if (line !== ROUND_ENDED) print([line]);
      else if (keyboard.live) {
        print(['']);
        const typed = await keyboard.ask(`${display.bold('Press Enter for the next round')}> `);
        if (typed === null) return false;
        const command = commandIn(typed);
        if (command?.words[0] === 'quit') return false;
        // A move, or "ok", typed before the new deal is shown must be a slip, so it is dropped.
        if (command && command.words[0] !== 'ok') typedAhead = typed;
      }
    }
    return true;
  }

  /** False if the person left. */
  async function takeDecision(): Promise<boolean> {
    for (let next: Reply['next'] = 'redraw'; next !== 'move-on'; ) {
      if (next === 'redraw') print(['', ...controls.position(session.sight, display)]);
      const line = typedAhead ?? (await keyboard.ask(`${display.bold(controls.prompt(session.sight, display))}> `));
      typedAhead = null;
      if (line === null) return false;
      const reply = replyTo(line);
      print(reply.lines);
      next = reply.next;
      if (next === 'leave') return false;
    }
    return true;
  }

  function commandIn(line: string): PromptCommand | undefined {
    const [first, second] = wordsOf(line.toLowerCase());
    // "q s" is the queen of spades typed with a space, so it must not be read as "quit".
    const meant = ({ words, takes }: PromptCommand): boolean =>
      words.includes(first) && (second === undefined || takes !== undefined || first.length > 1);
    return commands.find(meant);
  }

  function replyTo(line: string): Reply {
    try {
      const command = commandIn(line);
      if (command) return command.run(line.trim().replace(/^\S+\s*/, ''));
      session.play(notationOf(line));
      return { lines: [], next: 'move-on' };
    } catch (error) {
      if (!(error instanceof Refused || error instanceof Failure)) throw error;
      return { lines: wrap(harmless(error.message).replace(/[^?]$/, '$&.')).map(display.warning) };
    }
  }

  function notationOf(line: string): string {
    const words = wordsOf(line.toLowerCase());
    // A line copied from a record starts with the seat's number.
    if (words[0] === `${seat}` && controls.verbs.includes(words[1])) words.shift();
    const notation = controls.expand(words, session.sight);
    const [verb] = wordsOf(notation);
    if (controls.verbs.includes(verb)) return notation;
    const meant = nearest(verb, [...controls.verbs, ...commands.map((command) => command.words[0])]);
    const guess =
      verb.length > 2 && (meant[0] === verb[0] || meant.endsWith(verb.slice(-2))) ? ` Did you mean "${meant}"?` : '';
    refuse(
      `${quote(line.trim())} is not a move.${guess} Cards look like 6d, 10h or qs, and "help" lists all you can type`,
    );
  }

  try {
    while (!session.board.over) {
      // Bots think in this thread, so Ctrl-C is heard only between their moves.
      await nextTurn();
      if (keyboard.interrupted) return;
      if (session.board.toMove !== seat) {
        const move = await botMove();
        if (keyboard.interrupted) return;
        session.match.play(move);
      } else if (!session.playAutomatically() && !((await printEvents()) && (await takeDecision()))) return;
    }
  } finally {
    print(session.takeLines().filter((line) => line !== ROUND_ENDED));
  }
}
