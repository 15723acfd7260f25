import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { fetchFamily } from '../../../data/family/api.ts';
import { keepMembership, memberToken } from '../../../data/family/memberships.ts';
import { t } from '../../../messages/family/index.ts';
import { Button } from '../../../ui/button.tsx';
import { DeadEnd } from '../../dead-end.tsx';
import { Page } from '../../page.tsx';
import { useReading } from '../requests.tsx';
import { NoFamily } from './no-family.tsx';

interface PrivateLinkProps {
  readonly id: string;
  readonly token: string;
  /** Goes on without the link. */
  readonly onDone: () => void;
}

async function whoHolds(id: string, token: string): Promise<string | undefined> {
  const { members, member } = await fetchFamily(id, token);
  return members.find((each) => each.id === member)?.name;
}

/** Lets this browser in by a private link. A dead link, or someone else's, must not cost the place that it has. */
export function PrivateLinkScreen({ id, token, onDone }: PrivateLinkProps): JSX.Element {
  const { answer, refusal, note } = useReading(async () => {
    const held = memberToken(id);
    const name = await whoHolds(id, token);
    const present = held === null ? undefined : await whoHolds(id, held).catch(() => undefined);
    return { name, other: present === name ? undefined : present };
  }, token);
  const enter = (): void => keepMembership({ id, token }, true);
  useLayoutEffect(() => void (answer && !answer.other && enter()), [answer]);

  if (refusal?.code === 'no-such-family') return <NoFamily id={id} />;
  if (refusal?.code === 'bad-token') {
    return (
      <DeadEnd title={t.deadPrivateLink} why={t.deadPrivateLinkWhy}>
        <Button kind="primary" onClick={onDone}>
          {t.toFamily}
        </Button>
      </DeadEnd>
    );
  }
  if (!answer?.other) return <Page title={t.privateLink}>{note}</Page>;
  const { name = '', other } = answer;
  return (
    <DeadEnd title={t.privateLink} why={t.someoneElses(name, other)}>
      <Button kind="primary" onClick={onDone}>
        {t.stayAs(other)}
      </Button>
      <Button onClick={enter}>{t.switchTo(name)}</Button>
    </DeadEnd>
  );
}
