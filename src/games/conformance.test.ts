// What must hold of every game, at every player count, under any house rules.
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { FACES, inPackOrder, makeCard, parseCard } from '../core/card.ts';
import { checkEntry, drawChance, enter, makeEntry, parseEntry } from '../core/entry.ts';
import { sightOf } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { replay } from '../core/record.ts';
import { makeView, parseView } from '../core/view.ts';
import { GAMES } from './index.ts';
import { randomRules } from './testing/random-rules.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** What the suite must be told about each game. `card` and `number` draw at random. */
const FACTS = {
  sixes: {
    faceUp: (view) => view.played,
    tokensMissing: (view) => view.players * view.rules.chips - sum(view.scores) - view.pot,
    guesses: (card) => ['pass', `play ${card()}`],
  },
  'ten-pennies': {
    faceUp: (view) => [...view.discards, ...view.sets.flat()],
    tokensMissing: (view) => sum(view.pennies) + view.pot,
    guesses: (card, number) => [
      'buy',
      'take',
      'decline',
      `swap ${number()} ${card()} JK`,
      `swap ${number()} ${card()} ${card()}`,
      `discard ${card()}`,
      `layoff ${number()} ${card()}`,
      `meld ${card()} ${card()} ${card()}`,
    ],
  },
};

const GAMES_EACH = 9;
const LONGEST_GAME = 100_000;
const LOOK_CLOSELY_EVERY = 12;

const everyView = (game, state) => JSON.stringify([state.stock, state.hands, makeView(game, state, null)]);

/** Follows the events alone, knowing only which way each kind moves cards and coins. */
function follower(players) {
  const known = { hands: Array.from({ length: players }, () => []), pot: 0, rounds: 0 };
  function report(event) {
    assert.deepEqual(JSON.parse(JSON.stringify(event)), event, 'an event is JSON');
    const { type, seat, secret, card, sets, wild, amount } = event;
    if (type === 'dealt') known.hands[seat] = [];
    if (secret) assert.equal(secret.cards.length, event.count);
    if (wild) known.hands[seat].push(wild);
    if (secret || type === 'bought' || type === 'took') known.hands[seat].push(...(secret?.cards ?? [card]));
    if (['played', 'discarded', 'laid-off', 'swapped', 'melded'].includes(type)) {
      for (const each of sets?.flat() ?? [card]) known.hands[seat].splice(known.hands[seat].indexOf(each), 1);
    }
    if (amount) known.pot += type === 'paid' ? amount : -amount;
    if (type === 'round-ended') assert.deepEqual([++known.rounds, known.pot], [event.round, event.board.pot]);
  }
  return { known, report };
}

function checkEvents(game, { board, hands }, known) {
  const held = hands.map((hand) => game.cardsIn(hand).map(makeCard).sort());
  const told = known.hands.map((hand) => hand.toSorted());
  assert.equal(
    [...told, known.pot, known.rounds].join('/'),
    [...held, board.pot, board.rounds].join('/'),
    'the events tell all',
  );
}

function checkAccounts(game, state, pack) {
  const view = makeView(game, state, null);
  const hands = state.hands.map(game.cardsIn);
  const cards = [...hands.flat(), ...state.stock, ...FACTS[game.id].faceUp(view).map(parseCard)];
  assert.equal(inPackOrder(cards).join(), pack.join(), 'every card is in exactly one place');
  assert.equal(view.handSizes.join(), hands.map((hand) => hand.length).join());
  assert.ok(FACTS[game.id].tokensMissing(view) === 0, 'chips and pennies add up');
}

function checkClosely(game, state, random) {
  const seat = state.board.toMove;
  const before = everyView(game, state);
  const legal = game.legalMoves(sightOf(state, seat)).map(game.makeMove);
  assert.equal(new Set(legal).size, legal.length, 'no move is listed twice');
  for (const move of legal) enter(game, game.clone(state), parseEntry(game, `${seat} ${move}`));

  const { hand } = makeView(game, state, seat);
  const card = () => (random.below(4) === 0 ? makeCard(random.below(FACES)) : hand[random.below(hand.length)]);
  for (const move of FACTS[game.id].guesses(card, () => random.below(5))) {
    const entry = parseEntry(game, `${seat} ${move}`);
    if (checkEntry(game, state, entry)) assert.throws(() => enter(game, state, entry), { name: 'Refused' });
    else
      assert.ok(
        legal.some((each) => each === move || (each.startsWith('meld') && move.startsWith('meld'))),
        `${move} is listed`,
      );
  }
  assert.equal(everyView(game, state), before, 'neither a refusal nor a move on a clone changes anything');

  const sight = parseView(game, JSON.parse(JSON.stringify(makeView(game, state, seat))));
  assert.deepEqual(game.legalMoves(sight).map(game.makeMove), legal, 'a view is enough to play from');
  assert.equal(JSON.stringify(game.makeBoard(sight.board)), JSON.stringify(game.makeBoard(state.board)));
}

/** Half the time the first listed move, which melds when it can, so that rounds get finished. */
function someMove(game, state, random) {
  if (random.below(LOOK_CLOSELY_EVERY) === 0) checkClosely(game, state, random);
  const seat = state.board.toMove;
  const legal = game.legalMoves(sightOf(state, seat));
  return { seat, move: legal[random.below(2) === 0 ? 0 : random.below(legal.length)] };
}

function playChecked(game, players, rules, random) {
  const state = game.start(players, rules);
  const log = [];
  const { known, report } = follower(players);
  let pack = null;
  while (!state.board.over) {
    assert.ok(log.length < LONGEST_GAME, 'every game ends');
    const entry = state.board.due ? drawChance(game, state.board, random) : someMove(game, state, random);
    log.push(makeEntry(game, entry));
    enter(game, state, entry, report);
    checkEvents(game, state, known);
    if (entry.kind === 'deck') pack = inPackOrder(entry.cards);
    if (pack) checkAccounts(game, state, pack);
  }
  return { state, log };
}

describe.each(Object.values(GAMES))('$title', (game) => {
  const { min, max } = game.players;
  test.each(Array.from({ length: max - min + 1 }, (_, more) => min + more))('conforms with %i players', (players) => {
    const random = seededRandom(game.id, players);
    const named = [{}, ...game.presets.map(({ rules }) => rules)].map((rules) => game.resolveRules(players, rules));
    for (let played = 0; played < GAMES_EACH; played++) {
      const rules = named[played] ?? randomRules(game, players, random);
      expect(game.resolveRules(players, JSON.parse(JSON.stringify(rules)))).toEqual(rules);
      const { state, log } = playChecked(game, players, rules, random);
      expect(state.board.winners).toEqual(game.leaders(state.board));
      expect(everyView(game, replay(game, { players, rules, log }))).toBe(everyView(game, state));
    }
  });
});
