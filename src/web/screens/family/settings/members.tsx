import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t as front } from '../../../messages/family/index.ts';
import { t } from '../../../messages/family-settings/index.ts';
import { t as online } from '../../../messages/online/index.ts';
import { Avatar } from '../../../ui/avatar.tsx';
import { Button } from '../../../ui/button.tsx';
import { AskName } from '../ask.tsx';
import { Section } from '../section.tsx';
import type { VisitProps } from '../visit.ts';
import { MemberDialog } from './member-dialog.tsx';

export function Members({ visit }: VisitProps): JSX.Element {
  const { family, me, session } = visit;
  const [adding, setAdding] = useState(false);
  const [chosenId, choose] = useState<string | null>(null);
  const chosen = family.members.find(({ id }) => id === chosenId);
  const names = family.members.map(({ name }) => name);
  return (
    <Section title={front.people}>
      <ul class="family-list">
        {family.members.map(({ id, name, organiser, hasDevice }, place) => (
          <li key={id}>
            <Avatar seat={place} names={names} />
            <p>
              <strong translate={false}>{name}</strong>
              <small>{organiser ? t.organiser : !hasDevice && t.noDevice}</small>
            </p>
            {(me.organiser || id === me.id) && (
              <Button kind="quiet" icon="pencil" label={online.optionsFor(name)} onClick={() => choose(id)} />
            )}
          </li>
        ))}
      </ul>
      <Button icon="plus" onClick={() => setAdding(true)}>
        {t.add.title}
      </Button>
      {adding && (
        <AskName
          {...t.add}
          label={t.name}
          onSubmit={(name) => session.post('add-member', { name })}
          onClose={() => setAdding(false)}
        />
      )}
      {chosen && <MemberDialog visit={visit} member={chosen} onClose={() => choose(null)} />}
    </Section>
  );
}
