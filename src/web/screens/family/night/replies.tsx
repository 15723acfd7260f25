import type { JSX } from 'preact';
import type { Occurrence } from '../../../../family/game-night.ts';
import type { Member } from '../../../../family/protocol.ts';
import { t } from '../../../messages/game-night/index.ts';
import { Button } from '../../../ui/button.tsx';
import { useFamilyRequest } from '../requests.tsx';
import type { VisitProps } from '../visit.ts';

export interface OccurrenceProps extends VisitProps {
  readonly occurrence: Occurrence;
}

/** A member's answer for one night. Pressing it again takes it back. */
export function Reply({ visit, occurrence, member }: OccurrenceProps & { readonly member: Member }): JSX.Element {
  const { run, note } = useFamilyRequest();
  const own = member.id === visit.me.id;
  function answer(coming: boolean, words: string): JSX.Element {
    const given = occurrence[coming ? 'coming' : 'notComing'].includes(member.id);
    const reply = { date: occurrence.date, member: member.id, coming: given ? null : coming };
    return (
      <Button
        kind={given ? 'primary' : undefined}
        icon={given ? 'check' : undefined}
        size={own ? undefined : 'small'}
        aria-pressed={given}
        onClick={() => run(() => visit.session.post('reply', reply))}
      >
        {words}
      </Button>
    );
  }
  return (
    <fieldset class="row night-reply" aria-label={member.name}>
      {!own && <span translate={false}>{member.name}</span>}
      {answer(true, own ? t.iAmComing : t.coming)}
      {answer(false, own ? t.iCannot : t.notComing)}
      {note}
    </fieldset>
  );
}

export function WhoIsComing({ visit, occurrence: { coming, notComing } }: OccurrenceProps): JSX.Element {
  const line = (heading: string, ids: readonly string[]): JSX.Element | false =>
    ids.length > 0 && (
      <p>
        <strong>{heading}:</strong>{' '}
        <span translate={false}>
          {visit.family.members.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(', ')}
        </span>
      </p>
    );
  return (
    <div aria-live="polite">
      {line(t.coming, coming)}
      {line(t.notComing, notComing)}
      {coming.length + notComing.length === 0 && <p class="muted">{t.noReplies}</p>}
    </div>
  );
}
