import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { familyIdOf } from '../../../../family/wire.ts';
import { lookOf } from '../../../../room/names.ts';
import { bookmarks } from '../../../data/bookmarks.ts';
import {
  claimMember,
  fetchInvitation,
  fetchTableFamily,
  type Invitation,
  joinFamily,
} from '../../../data/family/api.ts';
import { ownRequest } from '../../../data/family/memberships.ts';
import { tokenFor } from '../../../data/online/tokens.ts';
import { prefer, preferences } from '../../../data/preferences.ts';
import { navigate } from '../../../data/router.ts';
import { t } from '../../../messages/family/index.ts';
import { t as setUp } from '../../../messages/set-up/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../page.tsx';
import { NameField } from '../../set-up/fields.tsx';
import { useFamilyRequest, useReading } from '../requests.tsx';
import { Section } from '../section.tsx';
import { addressIn } from '../visit.ts';
import { AskToBeLetIn, PastePrivateLink, Waiting } from './coming-back.tsx';
import { ForgetButton, NoFamily } from './no-family.tsx';

const MOST_TRIED = 5;

/** Someone who was at the table that the family was started from has a place already, however they come to its page. */
async function findClaim({ name }: Invitation): Promise<{ name: string; take(): Promise<string> } | null> {
  const tables = bookmarks().filter(({ place }) => place === 'online');
  for (const { id } of tables.slice(0, MOST_TRIED)) {
    const token = tokenFor(id);
    if (token === null) continue;
    const family = await fetchTableFamily(id, token).catch(() => null);
    if (family?.claim && family.name === name) return { name: family.claim, take: () => claimMember(id, token) };
  }
  return null;
}

function NewMemberForm({ link, invitation }: { readonly link: string; readonly invitation: Invitation }): JSX.Element {
  const { name } = preferences.value;
  const namesake = invitation.members.find((member) => lookOf(member.name) === lookOf(name));
  const { run, note } = useFamilyRequest();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void run(() => joinFamily(link, name));
      }}
    >
      <NameField required label={setUp.yourName} value={name} onChange={(typed) => prefer({ name: typed })} />
      {namesake && (
        <p class="note" role="status">
          {t.namesake(namesake.name)}
        </p>
      )}
      {note}
      <Button type="submit" kind={namesake ? undefined : 'primary'} size="large">
        {t.joinAsNew}
      </Button>
    </form>
  );
}

/** What a family's link shows a browser that is no member's. `shutOut` if it was one's. */
export function JoinScreen({ link, shutOut }: { readonly link: string; readonly shutOut?: boolean }): JSX.Element {
  const id = familyIdOf(link);
  const { answer, refusal, note } = useReading(async () => {
    const invitation = await fetchInvitation(link);
    return { invitation, claim: await findClaim(invitation) };
  }, link);
  const [returning, setReturning] = useState(false);
  const claiming = useFamilyRequest();
  const request = ownRequest(id);

  if (refusal?.code === 'no-such-family') return <NoFamily id={id} />;
  const { invitation, claim } = answer ?? {};

  function ways(): JSX.Element {
    if (request) return <Waiting id={id} request={request} />;
    if (refusal?.code === 'link-replaced') {
      return (
        <Section title={t.linkReplaced}>
          <p>{t.linkReplacedWhy}</p>
          <PastePrivateLink />
        </Section>
      );
    }
    if (!invitation) return note;
    const enter = (family: string): void => navigate(addressIn({ link: family }), { replace: true });
    return (
      <Section title={t.join}>
        <p>{t.joinWhy}</p>
        {claiming.note}
        {claim ? (
          <Button kind="primary" size="large" onClick={() => claiming.run(() => claim.take().then(enter))}>
            {t.joinAs(claim.name)}
          </Button>
        ) : (
          !returning && <NewMemberForm link={link} invitation={invitation} />
        )}
        <Button
          icon={returning ? 'down' : 'forward'}
          aria-expanded={returning}
          onClick={() => setReturning(!returning)}
        >
          {t.alreadyMember}
        </Button>
        {returning && (
          <>
            <AskToBeLetIn link={link} invitation={invitation} />
            <PastePrivateLink />
          </>
        )}
      </Section>
    );
  }

  return (
    <Page title={invitation?.name ?? t.family} back="#/" class="stack family">
      {shutOut && !request && (
        <p class="note" role="alert">
          {t.shutOut}
        </p>
      )}
      {ways()}
      <ForgetButton id={id} />
    </Page>
  );
}
