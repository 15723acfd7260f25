// What the command says of a table.
import type { Audit } from '../../../client/deal-check/audit.ts';
import type { Fault } from '../../../client/deal-check/evidence.ts';
import { parseView } from '../../../core/view.ts';
import { findGame, type GameView } from '../../../games/index.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { Failure } from '../../failure.ts';
import { terminalGame } from '../../games/index.ts';
import { describeSetUp } from '../../set-up.ts';
import { type Display, displayFor } from '../../terminal/display.ts';
import { wrap } from '../../terminal/layout.ts';
import { print } from '../../terminal/output.ts';
import { gameSummary } from '../../terminal/score-sheet.ts';
import { counted, listed } from '../../terminal/words.ts';

const displayAt = ({ players, seats }: TableSnapshot): Display =>
  displayFor({ players, names: seats.map((sitter) => sitter?.name ?? '') });

const hasStandIn = (table: TableSnapshot | null): boolean => table?.seats[table.seat as number]?.standIn === true;

function newsOf(table: TableSnapshot, before: TableSnapshot | null, returning: boolean): string[] {
  const { game, players, rules, seat, view } = table;
  const { names } = displayAt(table);
  const roundsSeen = (before ?? table).view?.roundScores.length ?? 0;
  const scoresOf = (scores: readonly number[]): string => scores.map((score, at) => `${names[at]} ${score}`).join(', ');
  return [
    !before && `${returning ? 'Back' : 'Seated'} as ${names[seat as number]}, in seat ${seat}.`,
    !before && !view && 'Waiting for the host to start.',
    view && !before?.view && `Playing ${describeSetUp({ game: findGame(game), players, rules })}.`,
    view && !before?.view && `At the table: ${listed(names)}.`,
    ...(view?.roundScores.slice(roundsSeen) ?? []).map(
      (scores, later) => `After round ${roundsSeen + later + 1}: ${scoresOf(scores)}`,
    ),
    before && !hasStandIn(before) && hasStandIn(table) && 'A stand-in has the seat.',
    hasStandIn(before) && !hasStandIn(table) && 'Took the seat back from the stand-in.',
  ].filter((line) => typeof line === 'string');
}

/** Returns a function to call with each table, and with null when the connection drops. */
export function commentator(returning: boolean): (table: TableSnapshot | null) => void {
  let before: TableSnapshot | null = null;
  let connected = true;
  return (table) => {
    if (connected !== (table !== null)) print([table ? 'Connected again.' : 'No connection. Trying again…']);
    connected = table !== null;
    if (!table) return;
    print(newsOf(table, before, returning).flatMap((line) => wrap(line)));
    before = table;
  };
}

const FAULTS: Record<Fault, string> = {
  commitment: 'changed the commitment that it showed at first',
  contribution: "took this seat's contribution, but left it out of the shuffle",
  swapped: "changed the players' contributions",
  stranger: "added a contribution in a bot's name",
  shuffle: 'dealt cards that its secrets do not give',
  'other-cards': 'published other rounds than it showed this seat',
};

const OWN_SHARE = {
  all: " This seat's randomness was in every shuffle.",
  some: " This seat's randomness was in some of the shuffles.",
  none: '',
};
const DOUBT = ' The server may still have chosen the cards: the randomness is not all known to be from players.';

/** For a table that is over. Throws `Failure` if the deal was not fair. */
export function printResult(table: TableSnapshot, verdict: Audit): void {
  const { board } = parseView(findGame(table.game), table.view as GameView);
  print(gameSummary(terminalGame(table.game).scoring, board, displayAt(table), table.winners));
  if ('fault' in verdict) {
    throw new Failure('unfair-deal', `The deal failed its check: the server ${FAULTS[verdict.fault]}`);
  }
  const { rounds, own, doubt } = verdict;
  print(wrap(`The deal is verified (${counted(rounds, 'round')}).${OWN_SHARE[own]}${doubt ? DOUBT : ''}`));
}
