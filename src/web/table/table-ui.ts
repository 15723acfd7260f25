// What the table needs from each game's folder.
import type { ComponentChildren, JSX } from 'preact';
import type { RoundView } from '../../core/board.ts';
import type { Refusal } from '../../core/refusal.ts';
import type { GameEvent, GameView } from '../../games/index.ts';
import type { Command, TableSnapshot } from '../../room/protocol.ts';
import type { TableLink } from '../data/table-link.ts';
import type { t } from '../messages/table/index.ts';
import type { CardLook } from '../ui/card-fan.tsx';
import type { CoinKind } from '../ui/coin.tsx';
import type { HeldCard, Sort } from './hand/hand-order.ts';
import type { Feedback } from './motion/feedback.ts';
import type { ShownRound } from './shown-round.ts';

/** A seat's name in a sentence; null for the one person at this device, who is "you". */
export type Who = (seat: number) => string | null;

/**
 * What the person holding the device can see and do. The round is the finished one while its summary is read, and has no
 * hand while hands are covered.
 */
export interface PlayerContext<View extends GameView = GameView> extends ShownRound<View> {
  readonly link: TableLink;
  /** Of the seat at the bottom of the table. */
  readonly snapshot: TableSnapshot;
  readonly names: readonly string[];
  readonly who: Who;
  readonly hand: readonly HeldCard[];
  readonly shared: boolean;
  /** Whether the round is going on, and the link is live. */
  readonly playing: boolean;
  /** Whether the hand in sight has a decision to make, and is not waiting for a slow answer to one. */
  readonly asked: boolean;
  /** The `data-drag` value of whatever is being dragged. */
  readonly dragged: string | null;
  /** Plays moves in turn, or says why not. Resolves once the table shows them. `cards` tells twins apart. */
  play(moves: readonly string[], cards?: readonly HeldCard[]): Promise<boolean>;
  send(command: Command, seat?: number): Promise<boolean>;
  /** Says something beside a card or another spot, or else beside the hand. */
  explain(words: string, beside?: Pick<HeldCard, 'id'>): void;
  /** On a shared device, shows one seat's cards for as long as its present question lasts. Null covers them. */
  peek(seat: number | null): void;
}

export interface CardMarks {
  readonly picked?: boolean;
  /** Why it is lit, for those who cannot see that. */
  readonly lit?: string | false;
  readonly dim?: boolean;
  /** Staged on the table, and so not drawn in the hand. */
  readonly away?: boolean;
}

/** What a game draws on the table, and how it answers taps and drags. */
export interface Controls {
  readonly centre: JSX.Element;
  /** What to do now. Without it, the table says whose turn it is. */
  readonly status?: string | false;
  readonly actions?: ComponentChildren;
  /** Buttons to go with undo, hint and sort. */
  readonly tools?: ComponentChildren;
  /** On a shared device, what takes the place of the covered hand. */
  readonly panel?: JSX.Element | false;
  marks(card: HeldCard): CardMarks;
  tap(card: HeldCard): void;
  /** `dragged` is a `data-drag` value, which for a held card is its id; `target` is a `data-drop` value. */
  drop(dragged: string, target: string): unknown;
  /** Sets a hinted move up, ready to confirm. */
  prepare?(move: string): void;
}

export interface Heading {
  readonly round: string;
  /** What the round asks. */
  readonly terms: string;
}

export interface ScoreBreakdown {
  /** The change in the seat's score. */
  readonly change: number;
  readonly lines: readonly string[];
}

/** A move in a form that is the same for every game. */
export interface MoveSummary {
  readonly kind: keyof typeof t.moves;
  /** The cards that it takes from the hand, set by set. */
  readonly groups: readonly (readonly string[])[];
  /** The card on offer, if the move is an answer to an offer. */
  readonly offered?: string;
  /** A card of the set that it adds to. For a swap, the wild that it frees. */
  readonly beside?: string;
}

export interface MadeMove extends MoveSummary {
  readonly seat: number;
}

/** A move, or a step that follows from one by itself. */
export type Action =
  MadeMove | { readonly kind: 'draw'; readonly seat: number; readonly count: number } | { readonly kind: 'restock' };

/** All that the table needs to know of one game. */
export interface TableUi<View extends GameView = GameView> {
  readonly coin: CoinKind;
  readonly usualSort: Sort;
  readonly lowestWins: boolean;
  /** Everyone's score before the first round. */
  firstScore(view: View): number;
  coins(count: number): string;
  /** A score with its unit. */
  score(score: number): string;
  refusal(refusal: Refusal, view: View): string | undefined;
  look(view: View): CardLook;
  heading(view: View): Heading;
  /** Whose turn it is, which is not always who must answer. */
  turn(view: View): number | null;
  /** That a card is on offer, if one is. */
  offer?(view: View): string | false;
  /** What a seat's plate shows under the name, and the same in words. */
  facts(view: View, seat: number): { readonly shown: JSX.Element; readonly words: string; readonly down?: boolean };
  /** Whether this seat's present decision is one to make in private. */
  needsHand(snapshot: TableSnapshot): boolean;
  /** A move in notation that could be made in this view. */
  summarise(move: string, view: View): MoveSummary;
  actionIn(event: GameEvent<View['game']>): Action | null;
  /** How to present one of the game's own events. The table presents the deal, payments and the round's end itself. */
  feedback(event: GameEvent<View['game']>, view: View, who: Who): Feedback | null;
  /** The cards on the cloth, in sentences. */
  read(view: View, names: readonly string[]): string[];
  /** What comes before the first deal, if anything does. */
  opening?(view: View, names: readonly string[], who: Who): { readonly shown: JSX.Element; readonly words: string };
  /** The sum behind one seat's score for a finished round, in parts. */
  explainScore(shown: ShownRound<View>, round: RoundView, seat: number): ScoreBreakdown;
  /** Which rule ended a game that is over. */
  whyOver(view: View, names: readonly string[]): string;
  /** Once the game is over: what became of the pot, as a note on each seat. */
  potShare?(view: View, seat: number): string;
  /** The keys that this game adds, each with what it does. */
  keys(view: View): Readonly<Record<string, string>>;
  Centre(props: ShownRound<View> & { readonly names: readonly string[] }): JSX.Element;
  useControls(player: PlayerContext<View>): Controls;
}
