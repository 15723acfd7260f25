// The set-up page's fields. They are saved as they are filled in, until the game is started or the changes are saved.

import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { findGame, type GameId } from '../../../games/index.ts';
import { isSame, type PadGame } from '../../../pad/pad-game.ts';
import { type Format, forget, load, save } from '../../data/storage.ts';
import { type ChosenRules, differences } from '../house-rules/chosen-rules.ts';
import { allPads } from './pad-store.ts';

/** The family that a pad is being started from. */
export interface Roster {
  readonly tag: string;
  readonly name: string;
  readonly members: readonly { readonly id: string; readonly name: string }[];
  readonly rules: ChosenRules;
  /** Of the family's page. */
  readonly address: string;
}

export interface Form {
  readonly players: number;
  /** Longer than `players` when that has been lowered, so that no typing is lost. */
  readonly typed: readonly string[];
  /** In a family's pad, each seat's member; null for a guest. */
  readonly members?: readonly (string | null)[];
  readonly dealer: number;
  readonly chosen: ChosenRules;
}

const PREFIX = 'pad-set-up/';
const integer = v.pipe(v.number(), v.integer());
const formSchema = v.object({
  players: integer,
  typed: v.array(v.nullish(v.string(), '')),
  members: v.optional(v.array(v.nullable(v.string()))),
  dealer: integer,
  chosen: v.record(v.string(), v.unknown()),
});
const FORMAT: Format<Form> = { version: 1, read: (data) => v.parse(formSchema, data) };

/** `key` is the id of the pad that is being edited, or the `key` that `useForm` gave. */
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
    members: editing?.family?.members,
    dealer: editing?.firstDealer ?? 0,
    chosen: last ? differences(game, last.names.length, last.rules) : {},
  };
}

/** Seated as in the family's latest pad on this device, or else with all its members. */
function familyForm(game: GameId, { tag, members, rules }: Roster): Form {
  const { min, max } = findGame(game).players;
  const last = allPads().find(({ pad }) => pad.family?.tag === tag)?.pad;
  const seated = last?.family?.members ?? [];
  const others = members.map(({ id }) => id).filter((id) => !seated.includes(id));
  return {
    players: Math.min(max, Math.max(min, seated.length || members.length)),
    typed: seated.map((member, seat) => (member === null && last?.names[seat]) || ''),
    members: [...seated, ...others].slice(0, max),
    dealer: 0,
    chosen: rules,
  };
}

interface FormInUse {
  readonly key: string;
  readonly form: Form;
  /** Whether the page opened with changes that an earlier visit left. */
  readonly resumed: boolean;
  edit(change: Partial<Form>): void;
  discard(): void;
}

export function useForm(game: GameId, editing?: PadGame, roster?: Roster): FormInUse {
  const key = editing?.id ?? (roster ? `${roster.tag}/${game}` : game);
  function begin(): Pick<FormInUse, 'form' | 'resumed'> {
    const first = roster ? familyForm(game, roster) : firstForm(game, editing);
    const form = load(PREFIX + key, FORMAT) ?? first;
    return { form, resumed: !isSame(form, first) };
  }
  const [state, setState] = useState(begin);
  return {
    ...state,
    key,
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
