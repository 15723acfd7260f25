// The two ways in for a member's new or wiped device.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../../../core/refusal.ts';
import { familyAddressIn } from '../../../../family/links.ts';
import { askToBeLetIn, fetchFamily, type Invitation } from '../../../data/family/api.ts';
import { keepMembership, keepRequest, type OwnRequest } from '../../../data/family/memberships.ts';
import { navigate } from '../../../data/router.ts';
import { t } from '../../../messages/family/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { Button } from '../../../ui/button.tsx';
import { MemberField } from '../member-field.tsx';
import { useFamilyRequest } from '../requests.tsx';
import { Section } from '../section.tsx';

const ASK_AGAIN_MS = 2000;

export function AskToBeLetIn({
  link,
  invitation,
}: {
  readonly link: string;
  readonly invitation: Invitation;
}): JSX.Element {
  const { members } = invitation;
  const [chosen, setChosen] = useState('');
  const { run, note } = useFamilyRequest();
  function ask(event: Event): void {
    event.preventDefault();
    const member = members.find(({ id }) => id === chosen);
    if (member) void run(() => askToBeLetIn(link, member));
  }
  return (
    <form class="stack" onSubmit={ask}>
      <MemberField required label={t.whoAreYou} none={t.choose} members={members} value={chosen} onChange={setChosen} />
      {note}
      <Button type="submit" kind="primary">
        {t.askToBeLetIn}
      </Button>
    </form>
  );
}

export function PastePrivateLink(): JSX.Element {
  const [typed, setTyped] = useState('');
  return (
    <label class="field">
      <span>{t.pasteLink}</span>
      <input
        type="text"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        value={typed}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          const pasted = familyAddressIn(value);
          if (pasted?.includes('?member=')) navigate(pasted, { replace: true });
        }}
      />
      <small role="status">{typed ? t.notPrivateLink : t.lostLink}</small>
    </label>
  );
}

export function Waiting({
  id,
  request: { name, code, token },
}: {
  readonly id: string;
  readonly request: OwnRequest;
}): JSX.Element {
  const [denied, setDenied] = useState(false);
  useEffect(() => {
    if (denied) return;
    const ask = (): unknown =>
      fetchFamily(id, token).then(
        () => keepMembership({ id, token }),
        (refusal: Refusal) => setDenied(refusal.code === 'bad-token' || refusal.code === 'no-such-family'),
      );
    ask();
    const timer = setInterval(ask, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [token, denied]);
  return (
    <Section title={denied ? t.notLetIn : t.waiting}>
      <p role="alert">{denied ? t.notLetInWhy : t.waitingHow(name)}</p>
      {!denied && <p class="family-code">{code}</p>}
      <Button onClick={() => keepRequest(id, null)}>{denied ? shell.tryAgain : shell.cancel}</Button>
    </Section>
  );
}
