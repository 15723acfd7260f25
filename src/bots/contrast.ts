// Why one move is better than another. It lists the games itself, since `games.ts` loads the networks and the search.
import { nameCard, nameRank, parseCard, rankOf } from '../core/card.ts';
import { checkTurn } from '../core/entry.ts';
import type { GameTypes, Sight } from '../core/game.ts';
import { Refused, refusal } from '../core/refusal.ts';
import { parseView } from '../core/view.ts';
import { findGame, type GameId, type GameView, type TypesOf } from '../games/index.ts';
import { contrast as sixes } from './sixes/contrast.ts';
import { SIXES_SENTENCES } from './sixes/sentences.ts';
import { contrast as tenPennies } from './ten-pennies/contrast.ts';
import { TEN_PENNIES_SENTENCES } from './ten-pennies/sentences.ts';
import { COMMON_SENTENCES, type FactIn, inWords, type Names } from './wording.ts';

export interface ContrastQuestion {
  /** The view of the seat that is to move. */
  readonly view: GameView;
  /** Both in notation. */
  readonly better: string;
  readonly other: string;
}

const SENTENCES = { ...COMMON_SENTENCES, ...SIXES_SENTENCES, ...TEN_PENNIES_SENTENCES };
type Fact = FactIn<typeof SENTENCES>;

/** A fact that is true of the position, and favours the better move. `message` says it in English. */
export type Contrast = Fact & { readonly message: string };

/** Whether the moves differ in nothing that can be counted. What a rival held back is only a clue to their hand. */
export const countTheSame = ({ code }: Contrast): boolean => code === 'alike' || code === 'rival-held-back';

type FindFact<T extends GameTypes = GameTypes> = (sight: Sight<T>, better: T['move'], other: T['move']) => Fact;
const FINDERS: { readonly [Id in GameId]: FindFact<TypesOf[Id]> } = { 'ten-pennies': tenPennies, sixes };

const ENGLISH: Names = {
  card: (card) => nameCard(parseCard(card)),
  rank: (card) => nameRank(rankOf(parseCard(card))),
};

/** It takes the caller's word for which move is better. Throws `Refused` unless the seat may make both. */
export function contrast({ view, better, other }: ContrastQuestion): Contrast {
  const game = findGame(view.game);
  if (view.seat === null) throw new Refused(refusal('not-seated', 'A spectator has no move to make'));
  const sight = parseView(game, view);
  const [first, second] = [better, other].map((text) => {
    const move = game.parseMove(text);
    const refused = checkTurn(sight.board, sight.seat) ?? game.check(sight, move);
    if (refused) throw new Refused(refused);
    return move;
  });
  const fact = (FINDERS[game.id] as FindFact)(sight, first, second);
  return { ...fact, message: inWords(SENTENCES, fact, ENGLISH) };
}
