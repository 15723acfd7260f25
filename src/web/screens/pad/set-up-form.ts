// The set-up page's fields. They are saved as they are filled in, until the game is started or the changes are saved.

import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { findGame, type GameId } from '../../../games/index.ts';
import { isSame, type PadGame } from '../../../pad/pad-game.ts';
import { type Format, forget, load, save } from '../../data/storage.ts';
import { type ChosenRules, differences } from '../house-rules/chosen-rules.ts';
import { allPads } from './pad-store.ts';

interface Form {
  readonly players: number;
  /** Longer than `players` when that has been lowered, so that no typing is lost. */
  readonly typed: readonly string[];
  readonly dealer: number;
  readonly chosen: ChosenRules;
}

const PREFIX = 'pad-set-up/';
const integer = v.pipe(v.number(), v.integer());
const formSchema = v.object({
  players: integer,
  typed: v.array(v.nullish(v.string(), '')),
  dealer: integer,
  chosen: v.record(v.string(), v.unknown()),
});
const FORMAT: Format<Form> = { version: 1, read: (data) => v.parse(formSchema, data) };

/** `key` is the id of the pad that is being edited, or a `GameId` for a new pad. */
export const forgetForm = (key: string): void => forget(PREFIX + key);

/** A new game starts from the latest names and house rules, since a family seldom changes them. */
function firstForm(game: GameId, editing?: PadGame): Form {
  const pads = editing ? [editing] : allPads().map(({ pad }) => pad);
  const { min, usual } = findGame(game).players;
  const last = pads.find((pad) => pad.game === game);
  const typed = pads[0]?.names ?? [];
  return {
    players: pads[0] ? Math.max(min, typed.length) : usual,
    typed,
    dealer: editing?.firstDealer ?? 0,
    chosen: last ? differences(game, last.names.length, last.rules) : {},
  };
}

interface FormInUse {
  readonly form: Form;
  /** Whether the page opened with changes that an earlier visit left. */
  readonly resumed: boolean;
  edit(change: Partial<Form>): void;
  discard(): void;
}

export function useForm(game: GameId, editing?: PadGame): FormInUse {
  const key = editing?.id ?? game;
  function begin(): Pick<FormInUse, 'form' | 'resumed'> {
    const first = firstForm(game, editing);
    const form = load(PREFIX + key, FORMAT) ?? first;
    return { form, resumed: !isSame(form, first) };
  }
  const [state, setState] = useState(begin);
  return {
    ...state,
    edit: (change) =>
      setState((earlier) => {
        const form = { ...earlier.form, ...change };
        save(PREFIX + key, FORMAT, form);
        return { ...earlier, form };
      }),
    discard() {
      forgetForm(key);
      setState(begin());
    },
  };
}
