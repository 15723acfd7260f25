import { expect, test } from 'vitest';
import { makeCard, parseCard } from '../../core/card.ts';
import { sightOf } from '../../core/game.ts';
import { seededRandom } from '../../core/random.ts';
import { makeView, parseView } from '../../core/view.ts';
import { findGame } from '../../games/index.ts';
import { contractProgress } from '../../games/ten-pennies/progress.ts';
import { termsOf } from '../../games/ten-pennies/terms.ts';
import { declineAll, tenPennies } from '../../games/testing/stacked.ts';
import { contrast } from '../contrast.ts';
import { checkClaims, choicesIn, viewOfMover } from '../testing/contrasts.ts';
import { findPlans } from './plans.ts';
import { TEN_PENNIES_SENTENCES } from './sentences.ts';

const game = findGame('ten-pennies');

// What the claims count, read from a view's text or found by playing moves in the engine.
const rank = (card) => (card === 'JK' ? card : card[0]);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const isWild = (view, card) => view.wildRanks.includes(rank(card));
const isUsefulWild = (view, card) => isWild(view, card) && (view.wildLimit > 0 || !view.rules.limitLayoffs);
const points = (view, cards) => sum(cards.map((card) => view.rules.points[rank(card)]));
const without = (cards, card) => cards.toSpliced(cards.indexOf(card), 1);
const isDown = (view) => view.down[view.seat];
const fewestOfThoseDown = (view) =>
  Math.min(...view.handSizes.filter((_, seat) => view.down[seat] && seat !== view.seat));

function fitsSet(view, set, card) {
  if (isWild(view, card))
    return !view.rules.limitLayoffs || set.filter((laid) => isWild(view, laid)).length < view.wildLimit;
  return set.some((laid) => rank(laid) === rank(card)) && (view.rules.duplicates || !set.includes(card));
}
const fits = (view, card) => view.sets.some((set) => fitsSet(view, set, card));

function goesWith(view, hand, card) {
  const group = hand.filter((held) => rank(held) === rank(card) && !isWild(view, held));
  if (view.rules.duplicates) return group.length;
  return group.includes(card) ? 0 : new Set(group).size;
}

function short(view, hand) {
  const progress = contractProgress(hand.map(parseCard), termsOf(view.rules, view.round));
  return isDown(view) ? 0 : sum(progress.map(({ size, cards }) => size - cards.length));
}

function unseen(view) {
  const seen = [...view.hand, ...view.discards, ...view.sets.flat()];
  return Array.from({ length: 53 }, (_, face) => makeCard(face)).flatMap((card) =>
    Array(view.rules.decks * (card === 'JK' ? 2 : 1) - seen.filter((each) => each === card).length).fill(card),
  );
}

/** How often the other players have made one of these moves with a card of this one's rank. */
function othersDid(view, verbs, card) {
  const pile = [view.upcard];
  return view.moves.filter((entry) => {
    const [seat, verb, thrown] = entry.split(' ');
    if (verb === 'discard') pile.push(thrown);
    const top = verb === 'buy' || verb === 'take' ? pile.pop() : pile.at(-1);
    return verbs.includes(verb) && Number(seat) !== view.seat && rank(top) === rank(card);
  }).length;
}

/** The other seats and the stock hold stand-ins. */
function stateOf(view) {
  const { board, hand } = parseView(game, { ...view, moves: [], lastRound: null });
  return {
    board,
    hands: view.handSizes.map((size, seat) => (seat === view.seat ? hand : Array(size).fill(0))),
    stock: Array(20).fill(0),
  };
}

function after(state, move) {
  const next = game.clone(state);
  game.apply(next, typeof move === 'string' ? game.parseMove(move) : move);
  return next;
}

/** How many cards an answer brings, if everyone else declines. */
function cardsFrom(view, answer) {
  let state = after(stateOf(view), answer);
  while (state.board.phase === 'offer') state = after(state, 'decline');
  return state.hands[view.seat].length - view.hand.length;
}

/** Tries every lay-off, swap and set of three. A longer set is one of those with lay-offs. */
function canGoOut(state, seat, tried = new Set()) {
  const { board, hands } = state;
  const hand = hands[seat].toSorted((a, b) => a - b);
  if (hand.length <= 1) return true;
  const key = `${hand}/${board.sets.map(({ cards }) => cards.toSorted()).sort()}`;
  const view = { wildRanks: game.makeBoard(board).wildRanks };
  const faces = hand.map(makeCard);
  const ranks = [
    ...faces,
    ...board.sets.map(({ cards }) => makeCard(cards.find((card) => !isWild(view, makeCard(card))))),
  ].map(rank);
  const alone = faces.filter((card) => !isWild(view, card) && ranks.filter((each) => each === rank(card)).length === 1);
  if (alone.length > 1 || tried.has(key)) return false;
  tried.add(key);
  const sight = sightOf(state, seat);
  const melds = hand.flatMap((a, i) =>
    hand.slice(i + 1).flatMap((b, j) => hand.slice(i + j + 2).map((c) => ({ kind: 'meld', sets: [[a, b, c]] }))),
  );
  const moves = [...game.legalMoves(sight).filter(({ kind }) => kind !== 'discard'), ...melds];
  return moves.some((move) => !game.check(sight, move) && canGoOut(after(state, move), seat, tried));
}

const outcomes = new WeakMap();
function outcome(view, move) {
  if (!outcomes.has(view)) outcomes.set(view, {});
  const known = outcomes.get(view);
  if (known[move]) return known[move];
  const [verb] = move.split(' ');
  const state = after(stateOf(view), move);
  const next = makeView(game, state, view.seat);
  // A discard can bring the next player's draw, which leaves this seat's hand and the sets alone.
  const { hand, sets } = next;
  const together = (card) =>
    goesWith(
      view,
      hand.filter((held) => held !== card),
      card,
    ) > 0 ||
    (view.rules.duplicates && goesWith(view, hand, card) > 1);
  known[move] = {
    move,
    verb,
    state,
    card: move.split(' ').at(-1),
    cards: hand.length,
    points: points(view, hand),
    wilds: hand.filter((card) => isUsefulWild(view, card)).length,
    layOffs: hand.filter((card) => fits(next, card)).length,
    grouped: hand.filter(together).length,
    openSets: sets.slice(view.sets.length).filter((set) => unseen(view).some((card) => fitsSet(view, set, card)))
      .length,
    goesOut: () => (verb === 'discard' ? hand.length === 0 : canGoOut(state, view.seat)),
  };
  return known[move];
}

/** `kinds` matches the two answers, the better first. */
const answers = (kinds, claim) => (view, better, other) =>
  kinds.test(`${better} ${other}`) &&
  claim(view, view.discards.at(-1), cardsFrom(view, better) - cardsFrom(view, other));
const having = (claim) => answers(/^(buy|take) decline$/, claim);
const notBuying = (claim) => answers(/^decline buy$/, claim);
const notTaking = (helps) =>
  answers(
    /^decline take$/,
    (view, card) => !helps(view, card) && unseen(view).some((each) => helps(view, each)) && { card },
  );
const lengthens = (view, card) => isUsefulWild(view, card) || goesWith(view, view.hand, card) > 0;
const nearer = (view, card) => short(view, [...view.hand, card]) < short(view, view.hand);

const discards = (claim) => (view, better, other) => {
  const [card, kept] = [better, other].map((move) => /^discard (..)$/.exec(move)?.[1]);
  const more = card && kept && claim(view, card, kept);
  return more && { card, other: kept, ...more };
};
const compared = (measure, favours) => (view, better, other) => {
  const [count, otherCount] = [better, other].map((each) => measure(view, each));
  return favours(count, otherCount) && { count, otherCount };
};
const fewer = (measure) => compared(measure, (a, b) => a < b);
const more = (measure) => compared(measure, (a, b) => a > b);
const partners = (view, card) => goesWith(view, without(view.hand, card), card);
const hasTwin = (view, card) =>
  !view.rules.duplicates && !isWild(view, card) && without(view.hand, card).includes(card);
const ranksLeft = (view, card) =>
  new Set(
    without(view.hand, card)
      .filter((held) => !isWild(view, held))
      .map(rank),
  ).size;
const isLaid = (view, card) => view.sets.flat().some((laid) => rank(laid) === rank(card));
const pointsOfBoth = (view, card, other) => ({ points: points(view, [card]), otherPoints: points(view, [other]) });

const turn = (claim) => (view, better, other) =>
  view.phase === 'play' && claim(outcome(view, better), outcome(view, other), view);
const left = (compare, key) => turn((b, o) => compare((_, each) => each[key])(null, b, o));
const laying = (down) =>
  turn((b, o, view) => {
    const laid = points(view, view.hand) - b.points;
    return (
      b.verb !== 'discard' &&
      o.verb === 'discard' &&
      isDown(view) === down &&
      laid > 0 && { other: o.card, points: laid }
    );
  });
const follows = (first, second, { seat }) =>
  first.verb !== 'discard' && !game.check(sightOf(first.state, seat), game.parseMove(second.move));

const CLAIMS = {
  alike: turn((b, o) => ((b.points === o.points && b.cards === o.cards) || (b.goesOut() && o.goesOut())) && {}),
  'either-order': turn((b, o, view) => follows(b, o, view) && follows(o, b, view) && {}),

  'offer-goes-out': answers(/^take decline$/, (view, card) => {
    const taken = after(stateOf(view), 'take');
    // Before the contract is laid, the planner offers ways to lay it, and the engine plays them.
    const goesOut = (hand) => {
      const state = { ...taken, hands: taken.hands.with(view.seat, hand.map(parseCard)) };
      const starts = isDown(view)
        ? [state]
        : findPlans(sightOf(state, view.seat)).map(({ moves }) => after(state, moves[0]));
      return starts.some((start) => canGoOut(start, view.seat));
    };
    const fails = (drawn) => !goesOut([...view.hand, ...Array(view.rules.turnDraws).fill(drawn)]);
    return goesOut([...view.hand, card]) && unseen(view).some(fails) && { card };
  }),
  'offer-completes': having((view, card) => nearer(view, card) && short(view, view.hand) === 1 && { card }),
  'offer-wild': having((view, card) => isUsefulWild(view, card) && { card }),
  'offer-nearer': having(
    (view, card) =>
      nearer(view, card) && { card, count: short(view, [...view.hand, card]), otherCount: short(view, view.hand) },
  ),
  'offer-fits': having((view, card) => fits(view, card) && { card }),
  'offer-matches': having(
    (view, card) => goesWith(view, view.hand, card) > 0 && { card, count: goesWith(view, view.hand, card) },
  ),
  'offer-cheap': having((view, card) => {
    const worth = Object.values(view.rules.points);
    const own = points(view, [card]);
    return worth.every((each) => each >= own) && worth.some((each) => each > own) && { card, points: own };
  }),
  'hand-too-small': answers(/^buy/, (view, _, gained) => {
    const [count, otherCount] = [sum(view.contract), view.hand.length];
    return gained > 0 && !isDown(view) && view.rules.turnDraws === 1 && count > otherCount + 1 && { count, otherCount };
  }),
  'last-buys': answers(
    /^buy/,
    ({ round, rules }, _, count) => round === rules.contracts.length && rules.buys !== null && count > 0 && { count },
  ),
  'more-cards': answers(/./, (_view, _card, count) => count > 0 && { count }),
  'fewer-cards': having((view, card, gained) => isDown(view) && gained < 0 && { card, count: -gained }),
  'take-is-free': answers(/^take buy$/, (_, card) => ({ card })),

  'buy-adds-cards': notBuying((view, card, gained) => isDown(view) && gained < 0 && { card, count: -gained }),
  'contract-in-hand': notBuying((view, card) => !isDown(view) && short(view, view.hand) === 0 && { card }),
  'round-ending': notBuying((view, _, gained) => {
    const otherCount = fewestOfThoseDown(view);
    return gained < 0 && otherCount <= 3 && { count: -gained, otherCount };
  }),
  'buy-no-match': notBuying((view, card) => !lengthens(view, card) && { card }),
  'buy-no-nearer': notBuying((view, card) => !isDown(view) && !nearer(view, card) && { card }),
  'keeps-buy': notBuying(({ buysLeft, seat, rules, round }) => {
    const rounds = rules.contracts.slice(round - 1).length;
    return buysLeft[seat] > 0 && rounds > 1 && { count: buysLeft[seat], rounds };
  }),
  'buy-costs': notBuying((view, card) => ({ card, points: points(view, [card]) })),
  'take-no-match': notTaking(lengthens),
  'take-no-nearer': notTaking(nearer),
  'take-no-lay': notTaking(fits),

  'keeps-wild': discards((view, card, other) => isUsefulWild(view, other) && !isWild(view, card) && {}),
  'keeps-contract': discards(fewer((view, card) => short(view, without(view.hand, card)))),
  'keeps-lay-off': discards((view, card, other) => fits(view, other) && !fits(view, card) && {}),
  'throws-twin': discards(
    (view, card, other) => hasTwin(view, card) && partners(view, other) > 0 && { otherCount: partners(view, other) },
  ),
  'keeps-group': discards(fewer(partners)),
  'throws-spare': discards(
    (view, card, other) => hasTwin(view, card) && !without(view.hand, other).includes(other) && {},
  ),
  'throws-dearer': discards(
    (view, card, other) => points(view, [card]) > points(view, [other]) && pointsOfBoth(view, card, other),
  ),
  'throws-dearer-in-time': discards((view, card, other) => {
    const held = fewestOfThoseDown(view);
    return held <= 3 && points(view, [card]) > points(view, [other]) && { ...pointsOfBoth(view, card, other), held };
  }),
  'throws-refused': discards(
    (view, card, other) => isLaid(view, card) && !fits(view, card) && !isLaid(view, other) && {},
  ),
  'rank-collected': discards(
    (view, card, other) =>
      othersDid(view, ['buy', 'take'], other) > 0 && othersDid(view, ['buy', 'take'], card) === 0 && {},
  ),
  'more-to-come': discards(
    fewer(
      (view, card) =>
        unseen(view).filter((each) => rank(each) === rank(card) && (view.rules.duplicates || !view.hand.includes(each)))
          .length,
    ),
  ),
  'keeps-more-ranks': discards(
    (view, card, other) => ranksLeft(view, card) === ranksLeft(view, other) + 1 && { count: ranksLeft(view, card) },
  ),
  'dear-cards-come': discards(
    (view, card, other) =>
      !view.down.includes(true) && points(view, [card]) < points(view, [other]) && pointsOfBoth(view, card, other),
  ),
  'rank-unwanted': discards(more((view, card) => othersDid(view, ['discard', 'decline'], card))),

  'way-out': turn((b, o) => b.goesOut() && !o.goesOut() && {}),
  'lays-contract': laying(false),
  'lays-first': laying(true),
  'wins-wild': turn((b, o) => b.verb === 'swap' && b.wilds > o.wilds && { card: b.card }),
  'saves-wild': left(more, 'wilds'),
  'lays-more-points': turn((b, o) => b.points < o.points && { points: b.points, otherPoints: o.points }),
  'lays-more-cards': left(fewer, 'cards'),
  'more-lay-offs': left(more, 'layOffs'),
  'keeps-together': left(more, 'grouped'),
  'keeps-buying': turn(
    (b, o, view) =>
      b.verb === 'discard' &&
      o.verb === 'meld' &&
      !isDown(view) &&
      !view.rules.buyAfterContract &&
      view.buysLeft[view.seat] !== 0 &&
      {},
  ),
  'opens-no-set': turn((b, o) => b.openSets < o.openSets && { count: o.openSets - b.openSets }),
  'keeps-more-cards': turn(
    (b, o) =>
      b.verb === 'discard' && o.verb !== 'discard' && b.cards >= o.cards && { count: b.cards, otherCount: o.cards - 1 },
  ),
};

const SPECIAL = [
  { freeDiscard: true, swapWilds: true, buyAfterContract: false },
  { freeDiscard: true, swapWilds: true, turnDraws: 2, buyDraws: 0, duplicates: true, buys: null },
  { freeDiscard: true, cardsDealt: 7, contracts: [[3, 3, 3], [3], [3], [3, 3, 3]], buys: 30 },
];

/** Every pair of answers. In a turn, a few pairs of discards, and more pairs that lay cards. */
function pairsAt(state, random) {
  const view = viewOfMover(game, state);
  const sight = sightOf(state, view.seat);
  const planned = view.phase === 'play' ? findPlans(sight, 4).map(({ moves }) => moves[0]) : [];
  const moves = [...new Set([...game.legalMoves(sight), ...planned].map(game.makeMove))];
  const pick = (from) => from[random.below(from.length)];
  const lays = moves.filter((move) => !move.startsWith('discard'));
  const pairs = [
    [pick(moves), pick(moves)],
    [pick(moves), pick(moves)],
  ];
  for (const lay of lays.slice(0, 4)) pairs.push([lay, pick(lays)], [lay, pick(moves)]);
  return [...new Map(pairs.map((pair) => [String(pair.toSorted()), pair])).values()]
    .filter(([one, another]) => one !== another)
    .flatMap(([one, another]) => [
      { view, better: one, other: another },
      { view, better: another, other: one },
    ]);
}

const asked = (it, better, other) => ({ view: it.view(0), better, other });
const firstTurn = (hand, rules) => declineAll(tenPennies({ rules, hands: [hand], next: 'QC 7D' }));
const CONTRACT = 'meld 3C 3D 3H / 4C 4D 4H';

/** These include the facts that games seldom lead to. */
const EXAMPLES = [
  [
    'With the king of clubs you go out this turn; a draw leaves that to luck.',
    asked(
      tenPennies({ rules: { freeDiscard: true }, hands: ['3C 3D 3H 3S 4C 4D 4H 4S KD KH 9S'], next: 'KC' }),
      'take',
      'decline',
    ),
  ],
  [
    'This way you go out this turn; after the other move you cannot.',
    asked(firstTurn('3C 3D 3H 4C 4D 4H 4S 3S 7C 9D JK').play(`0 ${CONTRACT}`), 'layoff 2 4S', 'layoff 1 JK'),
  ],
  [
    'This leaves 5 cards in your hand; the other move leaves 6.',
    asked(firstTurn('3C 3D 3H 4C 4D 4H 5C 5D 5H KS 3S', { points: { 3: 0 } }), 'meld 3C 3D 3H 3S / 4C 4D 4H', CONTRACT),
  ],
  [
    'Once your contract is laid you may not buy; by holding it back you still can.',
    asked(firstTurn('3C 3D 3H 4C 4D 4H 5C 6D 8H 9S KS', { buyAfterContract: false }), 'discard KS', CONTRACT),
  ],
];

test.each(EXAMPLES)('%s', (message, question) => {
  expect(contrast(question).message).toBe(message);
});

test('every fact is true, is not as true of the other move, and is given somewhere', () => {
  const random = seededRandom('pairs');
  const states = choicesIn('ten-pennies', { games: 26, each: 100, special: [...SPECIAL, ...SPECIAL] });
  const questions = states.flatMap((state) => pairsAt(state, random));
  const counts = checkClaims(CLAIMS, [...questions, ...EXAMPLES.map(([, question]) => question)]);
  expect(states.length).toBeGreaterThan(2000);
  expect(Object.keys(TEN_PENNIES_SENTENCES).filter((code) => !counts[code])).toEqual([]);
});
