import { type Card, makeCard, parseCard } from '../../core/card.ts';
import { cachedListOf, trailOf } from '../../core/trail.ts';
import { commonTableText } from '../../core/view.ts';
import { makeMove, parseMove } from './move.ts';
import { laidSet } from './set.ts';
import { type Cut, copyTable, type TenPenniesTable, type TenPenniesTableView } from './table.ts';
import { termsOf, wildRanks } from './terms.ts';

const common = commonTableText({ parseMove, makeMove });
const makeCardOrNull = (card: Card | null): string | null => (card === null ? null : makeCard(card));
const parseCardOrNull = (text: string | null): Card | null => (text === null ? null : parseCard(text));
const makeCuts = cachedListOf((cut: Cut) => cut.map(makeCardOrNull));

export const makeTable = (table: TenPenniesTable): TenPenniesTableView => ({
  game: 'ten-pennies',
  ...common.make(table),
  turn: table.turn,
  phase: table.phase,
  cuts: makeCuts(table.cuts),
  upcard: makeCardOrNull(table.upcard),
  discards: table.discards.map(makeCard),
  discarder: table.discarder,
  draws: table.draws.slice(),
  stockSize: table.stockSize,
  restocksLeft: table.restocksLeft,
  sets: table.sets.map((set) => set.cards.map(makeCard)),
  setOwners: table.sets.map((set) => set.owner),
  down: table.down.slice(),
  buysLeft: table.buysLeft.slice(),
  pennies: table.pennies.slice(),
  won: table.won,
  contract: table.terms.contract,
  wildLimit: table.terms.wildLimit,
  wildRanks: wildRanks(table.terms),
});

export function parseTable(view: TenPenniesTableView): TenPenniesTable {
  const terms = termsOf(view.rules, view.round);
  return copyTable({
    ...common.parse(view),
    terms,
    turn: view.turn,
    phase: view.phase,
    cuts: trailOf(view.cuts.map((cut) => cut.map(parseCardOrNull))),
    upcard: parseCardOrNull(view.upcard),
    discards: view.discards.map(parseCard),
    discarder: view.discarder,
    draws: [...view.draws],
    stockSize: view.stockSize,
    restocksLeft: view.restocksLeft,
    sets: view.sets.map((cards, place) => laidSet(view.setOwners[place], cards.map(parseCard), terms)),
    down: [...view.down],
    buysLeft: [...view.buysLeft],
    pennies: [...view.pennies],
    won: view.won,
  });
}
