import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { misfit, playGame, tally } from '../bots/testing/games.ts';
import { inProject } from '../cli/testing/potluck.ts';
import { seededRandom } from '../core/random.ts';
import { replay as replayLog } from '../core/record.ts';
import { makeView } from '../core/view.ts';
import { findGame } from '../games/index.ts';
import { randomRules } from '../games/testing/random-rules.ts';
import { builtInBot, Refused, sampleGame, startGame } from '../index.ts';

const plain = (value) => JSON.parse(JSON.stringify(value));
const refusedAs = (code, more) => expect.objectContaining({ name: 'Refused', code, ...more });
const handsOf = (match) => Array.from({ length: match.players }, (_, seat) => match.view(seat).hand);
const seeds = (count) => [...Array(count).keys()];

function playOn(match, moves, random = seededRandom('on')) {
  for (let made = 0; made < moves && !match.over; made++) {
    const legal = match.legalMoves();
    match.play(legal[random.below(legal.length)]);
  }
  return match;
}

/** Some seat's or a spectator's view: at every wait for a shuffle, after it, at the end, and now and then between. */
function viewsOf(options, oneIn) {
  const game = findGame(options.id);
  const random = seededRandom('views', options.seed ?? 0);
  const views = [];
  function note(state) {
    const seat = random.below(options.players + 1);
    views.push(plain(makeView(game, state, seat === options.players ? null : seat)));
  }
  const end = replayLog(game, playGame(options).record, {
    before: (entry, state) => ('kind' in entry || random.below(oneIn) === 0) && note(state),
    after: (entry, state) => 'kind' in entry && note(state),
  });
  note(end);
  return views;
}

/** Rules for what random ones seldom reach. */
const CHOSEN_RULES = {
  sixes: [{}, { mayPass: true, endAtOnce: true, chips: 3 }],
  'ten-pennies': [
    { restocks: 5, contracts: [[7, 7]], duplicates: true, decks: 2, buys: 2 },
    { swapWilds: true, contracts: [[3], [3], [3]], acesAndTwosWildFrom: 1 },
  ],
};

describe.each([
  ['sixes', ['deck', 'over', 'waiting', 'spectator']],
  ['ten-pennies', ['cut', 'deck', 'restock', 'over', 'waiting', 'spectator', 'offer', 'restocked', 'take']],
])('%s', (id, kinds) => {
  const game = findGame(id);

  test('under any rules, a sample gives the seat the same view, gives the others possible views, and plays on', () => {
    const met = new Set();
    for (const seed of seeds(8)) {
      const random = seededRandom('rules', seed);
      const players = game.players.min + (seed % (game.players.max - game.players.min + 1));
      const rules = CHOSEN_RULES[id][seed] ?? randomRules(game, players, random);
      const bots = seed % 2 ? ['casual', 'random'] : ['random'];
      for (const view of viewsOf({ id, players, rules, bots, seed }, 60)) {
        const match = sampleGame(view, { seed });
        expect(match.clone().view(view.seat)).toEqual(view);
        // Each view is checked against the whole round, so a hand that the moves disprove would be refused.
        sampleGame(match.view(random.below(players)));
        playOn(match, 25, random);
        const { due, over, seat, toMove, phase, moves } = view;
        const facts = {
          over,
          waiting: seat !== toMove,
          spectator: seat === null,
          restocked: moves.includes('restock'),
        };
        for (const fact of [due, phase, ...moves.map((move) => move.split(' ')[1])]) met.add(fact);
        for (const fact in facts) if (facts[fact]) met.add(fact);
      }
    }
    expect([...met]).toEqual(expect.arrayContaining(kinds));
  });

  const midRound = (seed = 1) => playOn(startGame(id, { seed }), 12);

  test('a sample depends on the view and the seed, and on nothing else', () => {
    const view = midRound().view(0);
    const future = (given, seed) => {
      const match = sampleGame(given, { seed });
      return [handsOf(match), playOn(match, 1500).view(0)];
    };
    const first = future(view, 1);
    expect(future(view, 2)[0]).not.toEqual(first[0]);
    expect(future(view, 1)).toEqual(first);
    const reused = midRound(2).view(1);
    sampleGame(reused);
    expect(future(Object.assign(reused, plain(view)), 1)).toEqual(first);
    expect(handsOf(sampleGame(view))).not.toEqual(handsOf(sampleGame(view)));
  });

  test('it keeps nothing of the view, does not know the later deals, and has no record', () => {
    const truth = midRound();
    const view = truth.view(0);
    const match = sampleGame(view, { seed: 1 });
    for (const list of [view.hand, view.scores, view.moves, view.winners]) list.push(0);
    expect(match.view(0)).toEqual(truth.view(0));
    for (const each of [match, truth]) while (each.view(0).round === 1) playOn(each, 1);
    expect(handsOf(match).map(String).sort()).not.toEqual(handsOf(truth).map(String).sort());
    for (const each of [match, match.clone()]) expect(() => each.record()).toThrow(refusedAs('no-record'));
  });

  test('a view with any one value changed is refused, or else gives a match that has that view and plays on', () => {
    const values = [
      undefined,
      null,
      -1,
      0,
      1,
      2.5,
      1e9,
      true,
      '',
      'JK',
      '6D',
      '0 pass',
      'deck',
      'restock',
      [],
      [[]],
      {},
    ];
    const random = seededRandom('changes');
    const views = viewsOf(
      { id, players: 3, rules: id === 'sixes' ? { chips: 2 } : { contracts: [[4, 4], [4]], decks: 1 } },
      40,
    );
    let refused = 0;
    for (let trial = 0; trial < 1200; trial++) {
      const view = plain(views[random.below(views.length)]);
      for (let parent = view; ; ) {
        const keys = Object.keys(parent).filter((key) => key !== 'rules');
        const key = keys[random.below(keys.length)];
        if (parent[key] instanceof Object && Object.keys(parent[key]).length > 0 && random.below(4) > 0)
          parent = parent[key];
        else {
          parent[key] = values[random.below(values.length)];
          break;
        }
      }
      let match = null;
      try {
        match = sampleGame(view, { seed: trial });
      } catch (error) {
        expect(error).toEqual(refusedAs('bad-view'));
        refused++;
        continue;
      }
      expect({ ...match.view(view.seat), hand: [] }).toEqual({ ...view, hand: [] });
      playOn(match, 60);
    }
    expect(refused).toBeGreaterThan(900);
  });
});

test('a refusal names the fault', () => {
  const view = startGame('ten-pennies', { seed: 1 }).view(0);
  const { pot, ...lacking } = view;
  for (const [given, words] of [
    [null, 'it is null'],
    [JSON.stringify(view), 'it is "{'],
    [{ ...view, game: 'poker' }, 'no game "poker"'],
    [lacking, '"pot" is missing'],
    [{ ...view, seat: 4 }, '"seat" cannot be 4'],
    [{ ...view, moves: new Array(1e9) }, '"moves.0" is missing'],
    [{ ...view, stockSize: 1e9 }, '"stockSize" does not fit'],
    [{ ...view, hand: view.hand.map(() => 'KH') }, 'cannot have given its "hand"'],
  ]) {
    expect(() => sampleGame(given)).toThrow(refusedAs('bad-view', { message: expect.stringContaining(words) }));
  }
  expect(() => sampleGame(view, { sead: 1 })).toThrow(Refused);
});

describe('in Sixes', () => {
  const holderOf = (match, card) => handsOf(match).findIndex((hand) => hand.includes(card));

  test('the leader holds the lead, and any other card is as likely in one place as another', () => {
    const view = startGame('sixes', { seed: 1 }).view(null);
    let seed = 0;
    expect([...tally(30, () => holderOf(sampleGame(view, { seed: seed++ }), '6D')).keys()]).toEqual([view.toMove]);
    const counts = tally(600, () => holderOf(sampleGame(view, { seed: seed++ }), 'KS'));
    expect(misfit(counts, new Map(seeds(5).map((seat) => [seat, seat === view.toMove ? 7 : 8])))).toBeLessThan(4);
  });

  test.each([
    [{}, false],
    [{ mayPass: true }, true],
    [{ mayPass: true, chips: 1, ante: 1 }, false],
  ])('under %j, that a seat may hold a card that it passed on is %s', (rules, may) => {
    const match = startGame('sixes', { seed: 1, players: 8, rules });
    while (!match.legalMoves().includes('pass')) playOn(match, 1);
    const { seat, playable } = match.view();
    match.play('pass');
    const holds = (seed) =>
      handsOf(sampleGame(match.view(null), { seed }))[seat].some((card) => playable.includes(card));
    expect(seeds(60).some(holds)).toBe(may);
  });
});

describe('in Ten Pennies', () => {
  test('a bought or swapped card stays with the seat that got it', () => {
    const rules = { swapWilds: true, freeDiscard: true, contracts: [[3], [3], [3]], acesAndTwosWildFrom: 1 };
    const match = startGame('ten-pennies', { seed: 2, rules });
    const random = seededRandom('got');
    const met = new Set();
    while (!match.over) {
      const { seat, discards } = match.view();
      const legal = match.legalMoves();
      const move = legal.find((each) => /^(swap|meld)/.test(each)) ?? legal[random.below(legal.length)];
      match.play(move);
      const [verb, , , wild] = move.split(' ');
      if (!/buy|take|swap/.test(verb) || match.view(null).moves.length === 0) continue;
      met.add(verb);
      expect(sampleGame(match.view(seat), { seed: 1 }).view(seat)).toEqual(match.view(seat));
      expect(sampleGame(match.view(null), { seed: met.size }).view(seat).hand).toContain(wild ?? discards.at(-1));
    }
    expect(met.size).toBe(3);
  });

  test('after a restock, the stock is old discards, less those that the seat has drawn', () => {
    let restocks = 0;
    for (const seed of seeds(3)) {
      const match = startGame('ten-pennies', { seed, players: 8, rules: { decks: 2, contracts: [[7]], restocks: 3 } });
      const step = (each) => each.play(each.legalMoves().at(-1));
      for (let pile = []; !match.over; pile = match.view(null).discards, step(match)) {
        const view = match.view();
        if (view.moves.at(-1) !== 'restock') continue;
        restocks++;
        const sample = sampleGame(view, { seed });
        const drawn = [view.hand.at(-1)];
        while (drawn.length <= view.stockSize) {
          step(sample);
          if (sample.view().phase === 'play') drawn.push(sample.view().hand.at(-1));
        }
        expect(drawn.sort()).toEqual(pile.slice(0, -1).sort());
      }
    }
    expect(restocks).toBe(9);
  });
});

test('the built-in bots play a sample as they play any match', () => {
  const match = sampleGame(startGame('sixes', { seed: 1 }).view(0), { seed: 1 });
  const bot = builtInBot('strong', { seed: 1 });
  while (!match.over) match.play(bot(match.view()));
  expect(match.result().winners).not.toEqual([]);
});

test('the searching example has under sixty lines, and runs', () => {
  const file = inProject('examples/sixes-search.js');
  expect(readFileSync(file, 'utf8').split('\n').length).toBeLessThan(60);
  expect(execFileSync(process.execPath, [file, '2'], { encoding: 'utf8' })).toMatch(
    /^Won -?\d+\.\d+ ± \d+\.\d+ chips .* on 2 deals/,
  );
});
