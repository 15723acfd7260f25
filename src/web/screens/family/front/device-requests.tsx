import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DeviceRequest } from '../../../../family/protocol.ts';
import { t } from '../../../messages/family/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Ask } from '../ask.tsx';
import { useFamilyRequest } from '../requests.tsx';
import type { VisitProps } from '../visit.ts';

function Request({
  visit: { family, me, session },
  request,
}: VisitProps & { readonly request: DeviceRequest }): JSX.Element {
  const { id, member, code } = request;
  const name = family.members.find((each) => each.id === member)?.name ?? '';
  const [approving, setApproving] = useState(false);
  const { run, note } = useFamilyRequest();
  return (
    <div class="note stack family-note">
      <p role="status">
        {t.asksToBe(name, code)} {!me.organiser && t.organiserDecides}
      </p>
      {note}
      {(me.organiser || me.id === member) && (
        <div class="row">
          {me.organiser && (
            <Button kind="primary" onClick={() => setApproving(true)}>
              {t.letIn}
            </Button>
          )}
          <Button onClick={() => run(() => session.post('deny', { request: id }))}>{t.turnAway}</Button>
        </div>
      )}
      {approving && (
        <Ask
          title={t.letInAs(name)}
          text={t.letInWarning(name, code)}
          action={t.letIn}
          onSubmit={() => session.post('approve', { request: id })}
          onClose={() => setApproving(false)}
        />
      )}
    </div>
  );
}

/** Every member sees who is asking to be let in. */
export const DeviceRequests = ({ visit }: VisitProps): JSX.Element => (
  <>
    {visit.family.deviceRequests.map((request) => (
      <Request key={request.id} visit={visit} request={request} />
    ))}
  </>
);
