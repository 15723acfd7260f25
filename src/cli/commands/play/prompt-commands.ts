// What a person can type besides a move.
import { homedir } from 'node:os';
import { type Hint, hint } from '../../../bots/hint.ts';
import { nameRank, RANKS, wordsOf } from '../../../core/card.ts';
import { makeView } from '../../../core/view.ts';
import type { GameView } from '../../../games/index.ts';
import { chooseAsk } from '../../../room/auto-decline.ts';
import type { Ask } from '../../../room/protocol.ts';
import { readOrders } from '../../../room/standing-orders.ts';
import { refuse } from '../../terminal/input.ts';
import { hanging, wrap } from '../../terminal/layout.ts';
import { harmless } from '../../terminal/output.ts';
import { scoreSheet } from '../../terminal/score-sheet.ts';
import type { SaveFile } from './save-file.ts';
import type { PlaySession } from './session.ts';

/** What to print, and what follows: by default, the same prompt again. */
export interface Reply {
  readonly lines: readonly string[];
  readonly next?: 'redraw' | 'move-on' | 'leave';
}

export interface PromptCommand {
  /** The first is its name, and the rest are short for it. */
  readonly words: readonly string[];
  /** What may follow its name. */
  readonly takes?: string;
  readonly does: string;
  run(argument: string): Reply;
}

const ASK_WORDS = new Map<string, Ask>([
  ['always', 'always'],
  ['useful', 'if-useful'],
  ['needed', 'if-needed'],
  ['no', 'not-this-round'],
]);

/** The new setting may answer the question that is being asked. */
const confirm = (session: PlaySession, words: string): Reply => ({
  lines: wrap(words),
  ...(session.automaticMove() !== undefined && { next: 'move-on' }),
});

function askCommand(session: PlaySession): PromptCommand {
  const confirmations: Record<Ask, string> = {
    always: 'You will be asked about every offer.',
    'if-useful': `You will be asked only about ${session.terminal.controls.usefulOffers}.`,
    'if-needed': 'You will be asked only about cards that may be worth buying.',
    'not-this-round': 'You will not be asked again this round, even on your own turn.',
  };
  return {
    words: ['ask'],
    takes: 'always|useful|needed|no',
    does: 'Be offered every card, useful ones, those worth buying, or none this round',
    run(argument) {
      const ask =
        ASK_WORDS.get(argument.toLowerCase()) ?? refuse('Type "ask always", "ask useful", "ask needed" or "ask no"');
      session.askSetting = chooseAsk(session.askSetting, ask, session.board.round);
      return confirm(session, confirmations[ask]);
    },
  };
}

function ordersCommand(session: PlaySession): PromptCommand {
  const describe = (): string => {
    const { orders } = session;
    if (!orders) return 'You have no standing orders. To give some, type "orders q jk" or "orders q jk most 2".';
    const ranks = orders.buy.map((rank) => nameRank(RANKS.indexOf(rank))).join(' or ');
    return `Buying any ${ranks} this round${orders.most === undefined ? '' : `, ${orders.most} at most`}. "orders none" stops that.`;
  };
  return {
    words: ['orders'],
    takes: 'q jk [most 2]',
    does: 'Buy these ranks for you this round; "orders none" stops',
    run(argument) {
      const [ranks, most] = argument.toLowerCase().split(/\bmost\b/);
      const words = wordsOf(ranks);
      if (argument !== '') {
        const limit = most === undefined ? undefined : Number(most);
        if (words.length === 0) refuse('Name the ranks first, as in "orders q jk most 2"');
        session.orders = readOrders(session.game, words.join() === 'none' ? [] : words, limit);
      }
      return confirm(session, describe());
    },
  };
}

function showing(words: readonly string[], does: string, lines: () => string[]): PromptCommand {
  return { words, does, run: () => ({ lines: lines() }) };
}

const paragraph = (part: string | string[]): string[] => ['', ...(typeof part === 'string' ? wrap(part) : part)];

function help(session: PlaySession, commands: readonly PromptCommand[]): string[] {
  const { moves } = session.terminal.controls;
  const others = commands.map(({ words: [name, ...short], takes, does }) => [
    [...short, takes ? `${name} ${takes}` : name].join(', '),
    does,
  ]);
  const width = Math.max(...[...moves, ...others].map(([typed]) => typed.length));
  const rows = (list: readonly (readonly string[])[]): string[] =>
    list.flatMap(([typed, does]) => hanging(`  ${typed.padEnd(width)}  `, does));
  return [...rows(moves), '', ...rows(others)];
}

export function promptCommands(session: PlaySession, file: SaveFile): PromptCommand[] {
  const { game, display } = session;
  const { controls, scoring, describeRules } = session.terminal;
  const advise = (): Hint => hint({ view: makeView(game, session.match.state, session.seat) as GameView });
  const commands: PromptCommand[] = [
    {
      words: ['hint', 'h'],
      does: 'Suggest a move, and say why',
      run() {
        const { move, reason } = advise();
        return { lines: hanging('Hint: ', `${move}. ${reason.message}. ${display.dim('("ok" plays it)')}`) };
      },
    },
    {
      words: ['ok'],
      does: 'Play the move that hint suggests',
      run() {
        session.play(advise().move);
        return { lines: [], next: 'move-on' };
      },
    },
    {
      words: ['undo', 'u'],
      does: 'Take back your last decision in this round',
      run() {
        const move = session.undo() ?? refuse('You have no move to take back in this round');
        return { lines: wrap(`Took back: ${display.notation(move)}`), next: 'redraw' };
      },
    },
    ...(game.offers ? [askCommand(session), ordersCommand(session)] : []),
    showing(['table', 't'], 'Show the whole table', () => controls.table(session.sight, display)),
    showing(['scores'], 'Show the score sheet', () => scoreSheet(scoring, session.board, display)),
    showing(['rules'], 'Show the rules of this table', () => describeRules(session.board.rules).flatMap(paragraph)),
    {
      words: ['save'],
      takes: '[FILE]',
      does: 'Save now, and play on',
      run(argument) {
        // No shell reads this line, so quotes and a leading ~ are handled here.
        const path = argument.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir);
        return { lines: [`Saved as ${harmless(file.save(session.record(), path || undefined))}`] };
      },
    },
    {
      words: ['quit', 'q', 'exit'],
      does: 'Save and leave; so do Ctrl-C and Ctrl-D',
      run: () => ({ lines: [], next: 'leave' }),
    },
    showing(['help', '?'], 'Show this list', () => help(session, commands)),
  ];
  return commands;
}
