// Which offers are declined for a person without asking. The room and the terminal both follow this.
import type { Game, Sight } from '../core/game.ts';
import type { Ask } from './protocol.ts';

export interface AskSetting {
  readonly ask: Exclude<Ask, 'not-this-round'>;
  /** The round in which this person wants no offers. After it, `ask` applies again. */
  readonly quietRound: number | null;
}

export const ALWAYS_ASK: AskSetting = { ask: 'always', quietRound: null };

/** The setting after a person chooses `ask` during `round`. */
export const chooseAsk = (setting: AskSetting, ask: Ask, round: number): AskSetting =>
  ask === 'not-this-round' ? { ask: setting.ask, quietRound: round } : { ask, quietRound: null };

export const askIn = ({ ask, quietRound }: AskSetting, round: number): Ask =>
  quietRound === round ? 'not-this-round' : ask;

/** Whether an offer is open to this seat, and can only be accepted or declined. Any other is always put to the person. */
export function isPlainOffer(game: Game, sight: Sight): boolean {
  const { offers } = game;
  if (!offers?.reach(sight.board).includes(sight.seat)) return false;
  return game.legalMoves(sight).every((move) => move === offers.accept || move === offers.decline);
}

/** Whether an offer is open to this seat that its person does not want to be asked about, on their own turn too. */
export function autoDeclines(game: Game, setting: AskSetting, sight: Sight): boolean {
  const ask = askIn(setting, sight.board.round);
  if (ask === 'always' || !isPlainOffer(game, sight)) return false;
  if (ask === 'not-this-round') return true;
  return !(ask === 'if-useful' ? game.offers?.concerns(sight) : game.offers?.mightAccept(sight));
}
