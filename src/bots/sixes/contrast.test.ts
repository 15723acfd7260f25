import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sightOf } from '../../core/game.ts';
import { replay } from '../../core/record.ts';
import { findGame } from '../../games/index.ts';
import { scenario } from '../../games/testing/stacked.ts';
import { contrast } from '../contrast.ts';
import { checkClaims, choicesIn, viewOfMover } from '../testing/contrasts.ts';
import { SIXES_SENTENCES } from './sentences.ts';

const game = findGame('sixes');
const COLUMNS = { 40: 'A234567JQK', 48: 'A23456789JQK', 52: 'A23456789TJQK' };

/** Walks outward from a card along its column, reading only the view's text. */
function walk({ rules, hand }, card) {
  const column = COLUMNS[rules.deck];
  const [place, opener] = [column.indexOf(card[0]), column.indexOf(rules.opener)];
  const found = { card, own: [], waiting: [], others: 0, freed: 0, awaited: 0, gap: Infinity };
  for (const step of [place <= opener && -1, place >= opener && 1].filter(Boolean)) {
    let [passed, untilLast, blocked] = [0, 0, false];
    for (let at = place + step; column[at]; at += step) {
      const next = column[at] + card[1];
      if (hand.includes(next)) {
        found.own.push(next);
        if (passed > 0) found.waiting.push(next);
        found.gap = Math.min(found.gap, passed);
        [untilLast, blocked] = [passed, true];
      } else {
        passed++;
        if (!blocked) found.freed++;
      }
    }
    found.others += passed;
    found.awaited += untilLast;
  }
  return found;
}

const played = (view, move) => move !== 'pass' && walk(view, move.slice(-2));
/** From the seat's left. */
const rivals = ({ seat, players }) => [...Array(players).keys()].slice(1).map((step) => (seat + step) % players);
const least = (view, values) => Math.min(...rivals(view).map((seat) => values[seat]));
const nearestRival = (view) => rivals(view).find((seat) => view.handSizes[seat] === least(view, view.handSizes));

/** For each card that the nearest rival played on the way to `card`, how many of their turns it was playable before that. */
function heldBack(view, card) {
  const column = COLUMNS[view.rules.deck];
  const [place, opener] = [column.indexOf(card[0]), column.indexOf(view.rules.opener)];
  const rival = nearestRival(view);
  const turns = {};
  for (let at = opener, since = 0; at !== place; at += Math.sign(place - opener)) {
    const next = column[at] + card[1];
    const when = view.moves.findIndex((move) => move.endsWith(next));
    const waited = view.moves.slice(since + 1, when).filter((move) => move.startsWith(`${rival} `)).length;
    if (view.moves[when] === `${rival} play ${next}` && waited > 0) turns[next] = waited;
    since = when;
  }
  return turns;
}

const onlyHelpsOthers = (view, card) => {
  const { own, others } = walk(view, card);
  return view.playable.includes(card) && own.length === 0 && others > 0;
};

const cards = (claim) => (view, better, other, details) => {
  const [b, o] = [played(view, better), played(view, other)];
  const more = b && o && claim(b, o, view, details);
  return more && { card: b.card, other: o.card, ...more };
};
const freesMore = (claim) =>
  cards((b, o, view, details) => {
    const more = b.freed > o.freed && claim(view, details);
    return more && { count: b.freed, otherCount: o.freed, ...more };
  });
const overPass = (claim) => (view, better, other) => {
  const more = other === 'pass' && claim(played(view, better), view);
  return more && { card: better.slice(-2), ...more };
};
const forPass = (claim) => (view, better, other, details) => {
  const more = better === 'pass' && claim(played(view, other), view, details);
  return more && { other: other.slice(-2), ...more };
};

const CLAIMS = {
  alike: (view, better, other) =>
    cards((b, o) => b.others === o.others && b.freed === o.freed)(view, better, other) && {},
  'opens-way': cards(
    (b, o) => b.own.length > 0 && o.own.length === 0 && o.freed > 0 && { cards: b.own, count: o.freed },
  ),
  'needs-others': cards((b, o) => b.waiting.length > 0 && o.waiting.length === 0 && { cards: b.waiting }),
  'longer-way': cards((b, o) => b.awaited > o.awaited && o.awaited > 0 && { count: b.awaited, otherCount: o.awaited }),
  'more-of-yours': cards((b, o) => b.own.length > o.own.length && { cards: b.own, otherCount: o.own.length }),
  'frees-none': cards((b, o) => b.freed === 0 && o.freed > 0 && { count: o.freed }),
  'frees-fewer': cards((b, o) => b.freed > 0 && b.freed < o.freed && { count: b.freed, otherCount: o.freed }),
  'holds-up-more': cards((b, o) => b.others < o.others && { count: b.others, otherCount: o.others }),
  'comes-sooner': cards((b, o) => b.gap < o.gap && o.gap < Infinity && { count: b.gap, otherCount: o.gap }),
  'holds-up-rival': cards((b, o, view) => {
    const rival = nearestRival(view);
    const inSuit = ({ card }) =>
      view.moves.filter((move) => move.startsWith(`${rival} play`) && move.endsWith(card[1])).length;
    return o.others > 0 && inSuit(o) > inSuit(b) && { count: inSuit(b), otherCount: inSuit(o) };
  }),
  'rival-held-back': cards((b, o, view, { third }) => {
    const count = heldBack(view, b.card)[third];
    return count && Object.keys(heldBack(view, o.card)).length === 0 && { third, count };
  }),
  'keeps-game-going': freesMore((view) => {
    const isBehind = view.scores.some((chips) => chips > view.scores[view.seat]);
    const goesOn = least(view, view.scores) > 0 && view.round !== view.rules.maxRounds;
    return isBehind && goesOn && { chips: least(view, view.scores) };
  }),
  'keeps-pot-small': freesMore(
    (view) =>
      least(view, view.handSizes) < view.hand.length &&
      rivals(view).some((seat) => view.scores[seat] > 0) && { held: least(view, view.handSizes) },
  ),
  'keeps-others-busy': freesMore(
    (view, { third }) => !view.hand.includes(third) && onlyHelpsOthers(view, third) && { third },
  ),
  'saves-safe-card': cards((b, o) => o.freed === 0 && b.freed > 0 && {}),
  'last-card': overPass((_, { hand }) => hand.length === 1 && {}),
  'last-chip': overPass((_, { scores, seat }) => scores[seat] === 1 && {}),
  'pass-opens-nothing': overPass((b) => b.own.length > 0 && { cards: b.own }),
  'pass-costs': overPass((_, { scores, seat, hand }) => scores[seat] > 0 && { count: hand.length }),
  'pass-fills-pot': forPass((_, view) => {
    const reached = view.playable.filter((card) => view.hand.includes(card)).map((card) => walk(view, card));
    const alone = reached.flatMap(({ card, own, waiting }) => (waiting.length > 0 ? [] : [card, ...own]));
    const paying = view.moves.slice(1 - view.players).some((move) => move.endsWith('pass'));
    return alone.length === view.hand.length && least(view, view.handSizes) > view.hand.length && paying && {};
  }),
  'pass-saves-safe-card': forPass(
    (o, view, { third }) => o.others === 0 && view.hand.includes(third) && onlyHelpsOthers(view, third) && { third },
  ),
  'pass-holds-up': forPass((o) => o.others > 0 && { count: o.others }),
};

/** Games seldom lead to this. */
function sureWin() {
  const { view } = scenario('sixes', 5, { mayPass: true })
    .deal(['6D 7D JD QD KD 5D 4D 3D'])
    .play('0 play 6D', '1 pass', '2 pass', '3 pass', '4 pass');
  return { view: view(0), better: 'pass', other: 'play 7D' };
}

test('every fact is true, is not as true of the other move, and is given somewhere', () => {
  const states = choicesIn('sixes', { games: 48, each: 90, special: Array(4).fill({ mayPass: true, chips: 6 }) });
  const questions = states.flatMap((state) => {
    const view = viewOfMover(game, state);
    const moves = game.legalMoves(sightOf(state, view.seat)).map(game.makeMove);
    return moves.flatMap((better) =>
      moves.filter((other) => other !== better).map((other) => ({ view, better, other })),
    );
  });
  const counts = checkClaims(CLAIMS, [...questions, sureWin()]);
  expect(states.length).toBeGreaterThan(2000);
  expect(Object.keys(SIXES_SENTENCES).filter((code) => !counts[code])).toEqual([]);
  // Half of these pairs are the wrong way round, and even so most have something to be said for them.
  expect(counts['no-simple-reason'] / questions.length).toBeLessThan(0.1);
});

test('a reason reads as a player would say it', () => {
  const { state } = scenario('sixes', 5)
    .deal(['6D', '6C', '6H', '7H 5C 3C AC AD AS KD KS'])
    .play('0 play 6D', '1 play 6C', '2 play 6H');
  expect(contrast({ view: viewOfMover(game, state), better: 'play 5C', other: 'play 7H' })).toEqual({
    code: 'opens-way',
    details: { card: '5C', other: '7H', cards: ['3C', 'AC'], count: 3 },
    message:
      'The 7 of hearts frees 3 cards that you do not hold, and none of yours; the 5 of clubs opens the way to your 3 and ace.',
  });
});

test('two cards that count the same are told apart by what the nearest rival held back', () => {
  const record = JSON.parse(readFileSync('fixtures/records/sixes.json', 'utf8'));
  const state = replay(game, { ...record, log: record.log.slice(0, 74) });
  expect(contrast({ view: viewOfMover(game, state), better: 'play 4C', other: 'play 7H' }).message).toBe(
    'The rival nearest to going out held back the 5 of clubs for 4 turns, so the 4 of clubs, which lies beyond it, is less likely to help them. They held back nothing on the way to the 7 of hearts.',
  );
});
