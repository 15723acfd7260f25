import { makeCard, parseCard } from '../../core/card.ts';
import { commonTableText } from '../../core/view.ts';
import { layoutOf } from './layout.ts';
import { cardsIn, masksOf } from './masks.ts';
import { makeMove, parseMove } from './move.ts';
import { copyTable, type SixesTable, type SixesTableView } from './table.ts';

const common = commonTableText({ parseMove, makeMove });

export const makeTable = (table: SixesTable): SixesTableView => ({
  game: 'sixes',
  ...common.make(table),
  played: cardsIn(table.played).map(makeCard),
  playable: cardsIn(table.playable).map(makeCard),
  nextDealer: table.nextDealer,
});

export const parseTable = (view: SixesTableView): SixesTable =>
  copyTable({
    ...common.parse(view),
    layout: layoutOf(view.rules),
    played: masksOf(view.played.map(parseCard)),
    playable: masksOf(view.playable.map(parseCard)),
    nextDealer: view.nextDealer,
  });
