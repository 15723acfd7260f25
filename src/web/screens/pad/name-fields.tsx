import type { JSX } from 'preact';
import { LIMITS } from '../../../room/protocol.ts';
import { t as familyPads } from '../../messages/family-pads/index.ts';
import { t } from '../../messages/pad/index.ts';
import { t as setUp } from '../../messages/set-up/index.ts';
import { Avatar } from '../../ui/avatar.tsx';
import type { Form, Roster } from './set-up-form.ts';

interface NameFieldsProps {
  readonly form: Form;
  /** Each seat's name so far, which may be empty. */
  readonly names: readonly string[];
  /** Each seat's member; null for a guest. */
  readonly members: readonly (string | null)[];
  readonly roster?: Roster;
  readonly onChange: (change: Partial<Form>) => void;
}

/** Who sits in each seat. Without a roster to choose from, a member's name is fixed, since the game counts for them. */
export function NameFields({ form, names, members, roster, onChange }: NameFieldsProps): JSX.Element {
  /** Someone who has another seat swaps with whoever has this one. */
  function choose(seat: number, member: string | null): void {
    const swapped = members.map((each) => (member !== null && each === member ? members[seat] : each));
    onChange({ members: Object.assign([...(form.members ?? [])], swapped, { [seat]: member }) });
  }
  return (
    <fieldset>
      <legend>{t.namesInOrder}</legend>
      <div class="pad-names">
        {members.map((member, seat) => (
          <div key={seat}>
            <Avatar seat={seat} names={names.map((name, place) => name || `${place + 1}`)} />
            {roster && (
              <select
                aria-label={setUp.player(seat + 1)}
                value={member ?? ''}
                onChange={({ currentTarget }) => choose(seat, currentTarget.value || null)}
              >
                {roster.members.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
                <option value="">{familyPads.guest}</option>
              </select>
            )}
            {!(roster && member) && (
              <input
                aria-label={setUp.nameOf(seat + 1)}
                placeholder={setUp.player(seat + 1)}
                value={form.typed[seat] ?? ''}
                disabled={member !== null}
                maxLength={LIMITS.nameLength}
                autocomplete="off"
                autocapitalize="words"
                enterKeyHint="next"
                onInput={({ currentTarget }) =>
                  onChange({ typed: Object.assign([...form.typed], { [seat]: currentTarget.value }) })
                }
              />
            )}
          </div>
        ))}
      </div>
    </fieldset>
  );
}
