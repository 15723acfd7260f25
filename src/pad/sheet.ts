// Runs a pad's entries through the engine's ledger. Nothing here adds up a score itself.
import { type Draft, type PadEntry, type PadGame, type SeatEntry, STOP } from './pad-game.ts';
import { type Sheet, type SheetRound, scoringOf } from './scoring.ts';

export const endsRound = ({ game }: Pick<PadGame, 'game'>, { kind }: PadEntry): boolean =>
  kind === scoringOf(game).endKind;

export const roundsEnded = (pad: Pick<PadGame, 'game' | 'entries'>): number =>
  pad.entries.filter((entry) => endsRound(pad, entry)).length;

export function draftInPlay(pad: PadGame): Draft | undefined {
  const inPlay = roundsEnded(pad) + 1;
  return pad.drafts.find(({ round }) => round === inPlay);
}

export function sheetOf({ game, names, rules, entries, firstDealer }: PadGame): Sheet {
  const scoring = scoringOf(game);
  const ledger = scoring.openLedger(names.length, rules);
  const rounds: SheetRound[] = [];
  const setAside = new Map<number, 'not-allowed' | 'game-over'>();
  function openRound(from: number, dealer: number | null): void {
    // People who stop between rounds never deal the next one.
    if (entries[from]?.kind !== STOP.kind) scoring.beginRound?.(ledger);
    const { paid, scores } = ledger;
    rounds.push({
      round: rounds.length + 1,
      dealer,
      from,
      to: from,
      counted: [],
      paid,
      totals: [...scores],
      outcome: null,
    });
  }

  let stopped = false;
  openRound(0, firstDealer);
  for (const [place, entry] of entries.entries()) {
    const round = rounds[rounds.length - 1];
    if (stopped || ledger.over) setAside.set(place, 'game-over');
    else if (entry.kind === STOP.kind) {
      scoring.endEarly(ledger);
      stopped = true;
    } else if (entry.kind === scoring.endKind) {
      const { paid, ...outcome } = scoring.endRound(ledger, entry);
      round.paid = paid;
      round.outcome = outcome;
    } else {
      if (scoring.enter(ledger, entry as SeatEntry)) round.counted.push(entry as SeatEntry);
      else setAside.set(place, 'not-allowed');
      round.to = place + 1;
    }
    round.totals = [...ledger.scores];
    if (round.outcome && !ledger.over) openRound(place + 1, scoring.nextDealer(round, names.length));
  }
  return { ledger, over: stopped || ledger.over, leaders: scoring.leaders(ledger), rounds, setAside };
}

export const lastRoundOf = ({ rounds }: Sheet): SheetRound => rounds[rounds.length - 1];

/** How many of a seat's entries of one kind count in a round. */
export const countIn = ({ counted }: SheetRound, kind: string, seat: number): number =>
  counted.filter((entry) => entry.kind === kind && entry.seat === seat).length;
