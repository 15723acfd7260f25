import { describe, expect, test } from 'vitest';
import { sightOf } from '../../../core/game.ts';
import { openRecord } from '../../../games/open-record.ts';
import { chooseAsk } from '../../../room/auto-decline.ts';
import { example, readJson } from '../../testing/potluck.ts';
import { promptCommands } from './prompt-commands.ts';
import { PlaySession } from './session.ts';

function resume(name, entries, seat) {
  const record = readJson(example(name));
  return new PlaySession(openRecord({ ...record, log: record.log.slice(0, entries) }), seat, 'seed');
}

const legalMoves = (session) => session.game.legalMoves(session.sight).map(session.game.makeMove);

/** Every seat declines every offer, and otherwise makes its first legal move. */
function playUntil(session, done) {
  while (!done()) {
    const { game, match, board } = session;
    const move = board.phase === 'offer' ? game.offers.decline : game.legalMoves(sightOf(match.state, board.toMove))[0];
    if (board.toMove === session.seat) session.play(game.makeMove(move));
    else match.play(move);
  }
}

describe('asking less', () => {
  function choose(session, ask) {
    session.askSetting = chooseAsk(session.askSetting, ask, session.board.round);
    const move = session.automaticMove();
    return move && session.game.makeMove(move);
  }

  test('declines on your own turn too, but never plays the turn', () => {
    // It is seat 1's turn, and it holds no ace to go with the one on offer.
    const session = resume('ten-pennies-first-turn', 2, 1);
    expect(session.board).toMatchObject({ turn: 1, toMove: 1, phase: 'offer' });
    const moves = ['always', 'if-useful', 'not-this-round'].map((ask) => choose(session, ask));
    expect(moves).toEqual([undefined, 'decline', 'decline']);
    expect(choose(resume('ten-pennies-first-turn', 4, 1), 'not-this-round')).toBeUndefined();
  });

  test('"if-needed" is explained the first time that it declines', () => {
    const session = resume('ten-pennies-first-turn', 2, 1);
    choose(session, 'if-needed');
    for (let declined = 0; declined < 2; declined++) {
      playUntil(session, () => session.board.toMove === 1 && session.automaticMove() !== undefined);
      session.playAutomatically();
    }
    expect(
      session
        .takeLines()
        .join(' ')
        .match(/asked only about/g),
    ).toHaveLength(1);
  });

  test('"not this round" ends with the round, and the standing choice returns', () => {
    const session = resume('ten-pennies-first-turn', 2, 1);
    choose(session, 'if-useful');
    choose(session, 'not-this-round');
    const { game, board } = session;
    for (const useful of [true, false]) {
      const isOffered = () => board.round > 1 && board.toMove === 1 && board.phase === 'offer';
      playUntil(session, () => isOffered() && game.offers.concerns(session.sight) === useful);
      expect(session.automaticMove()).toBe(useful ? undefined : game.offers.decline);
    }
  });
});

describe('standing orders', () => {
  const type = (session, text) =>
    promptCommands(session, null)
      .find(({ words }) => words[0] === 'orders')
      .run(text);

  test('buy the card on offer, say so, and stop at their limit', () => {
    const session = resume('ten-pennies-first-turn', 2, 1);
    const reply = type(session, 'a joker most 1');
    expect(reply).toMatchObject({
      next: 'move-on',
      lines: [expect.stringContaining('ace or joker this round, 1 at most')],
    });
    expect(session.playAutomatically()).toBe(true);
    expect(session.record().log.at(-1)).toBe('1 buy');
    expect(session.takeLines()).toContain('Your standing order buys AH.');
    expect(session.orders).toBeNull();
  });

  test('are kept through a slip, and end with "none" or the round', () => {
    const session = resume('ten-pennies-first-turn', 2, 1);
    type(session, 'q 2');
    for (const slip of ['qh', 'q most', 'q most two', 'most 2']) expect(() => type(session, slip)).toThrow(/rank|most/);
    expect(session.orders).toEqual({ buy: ['Q', '2'] });
    type(session, 'none');
    expect(session.orders).toBeNull();
    type(session, 'q');
    playUntil(session, () => session.board.round === 2);
    expect(session.orders).toBeNull();
  });
});

describe('undo', () => {
  test('skips a forced move, and goes back to the choice before it', () => {
    const session = resume('sixes', 1, 0);
    const hasMoves = (wanted) => () => session.board.toMove === 0 && wanted(legalMoves(session).length);
    playUntil(
      session,
      hasMoves((count) => count > 1),
    );
    let choice = null;
    playUntil(
      session,
      hasMoves((count) => {
        if (count > 1) choice = { move: legalMoves(session)[0], log: [...session.record().log] };
        return count === 1;
      }),
    );
    session.play(legalMoves(session)[0]);
    expect({ move: session.undo(), log: session.record().log }).toEqual(choice);
  });

  test('does not reach into a finished round, played here or resumed', () => {
    const session = resume('ten-pennies-first-turn', 2, 1);
    playUntil(session, () => session.board.round === 2);
    expect(session.undo()).toBeNull();
    playUntil(session, () => session.board.toMove === 1);
    session.play('decline');
    for (const each of [new PlaySession(openRecord(session.record()), 1, 'seed'), session]) {
      expect([each.undo(), each.undo(), each.board.round]).toEqual(['decline', null, 2]);
    }
  });
});

test("the lines tell a seat of its own draws, and of nobody else's", () => {
  const toldTo = (seat) => resume('ten-pennies-first-turn', 4, seat).takeLines().slice(-2);
  expect(toldTo(1)).toEqual(['  Seat 2 bought AH.', '  You drew 2S.']);
  expect(toldTo(2).at(-1)).toBe('  You bought AH and drew AS 2H.');
  expect(toldTo(0).at(-1)).toBe('  Seat 2 bought AH.');
});
