import type { JSX } from 'preact';
import type { Member } from '../../../family/protocol.ts';

export interface MemberFieldProps {
  readonly label: string;
  readonly members: readonly Pick<Member, 'id' | 'name'>[];
  /** Empty for none. */
  readonly value: string;
  readonly onChange: (member: string) => void;
  /** What choosing none is called. */
  readonly none?: string;
  readonly required?: boolean;
}

export function MemberField({ label, members, onChange, none, ...select }: MemberFieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select {...select} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {none !== undefined && <option value="">{none}</option>}
        {members.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
