// The ways from a table to its family's page.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { familyAddress } from '../../../family/wire.ts';
import { claimMember } from '../../data/family/api.ts';
import { familyBookmarks } from '../../data/family/bookmarks.ts';
import { navigate } from '../../data/router.ts';
import { explainFamilyRefusal } from '../../messages/family/explain.ts';
import { t as home } from '../../messages/home/index.ts';
import { t } from '../../messages/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { TableSession } from './table-session.ts';
import { useRequest } from './use-request.tsx';

const LOOK_AGAIN_MS = 3000;

interface Props {
  readonly session: TableSession;
}

const FamilyLink = ({ name, link }: { readonly name: string; readonly link: string }): JSX.Element => (
  <a class="button" href={familyAddress(link)}>
    <Icon name="people" />
    {name || home.family}
  </a>
);

/** Warns a member who is making a table away from their family's page. */
export function NotCountedNote(): JSX.Element | null {
  const families = familyBookmarks();
  if (families.length === 0) return null;
  return (
    <div class="note stack">
      <p>{t.notCounted}</p>
      {families.map(({ name, link }) => (
        <FamilyLink key={link} name={name} link={link} />
      ))}
    </div>
  );
}

/** Leads a member back to their family, or someone whose place there is waiting into it. */
export function FamilyButton({ session: { link, family: found } }: Props): JSX.Element | null {
  const family = found.value;
  const { token } = link;
  const { run, note } = useRequest(explainFamilyRefusal);
  if (family?.link) return <FamilyLink name={family.name} link={family.link} />;
  if (!family?.claim || token === null) return null;
  const claim = async (): Promise<void> => navigate(familyAddress(await claimMember(link.id, token)));
  return (
    <>
      {note}
      <Button icon="people" onClick={() => run(claim)}>
        {t.joinFamilyAs(family.name, family.claim)}
      </Button>
    </>
  );
}

/** At the end of a game, anyone who played can start a family, and the others are then offered their places. */
export function FamilyEndAction({ session }: Props): JSX.Element | null {
  const { id, token } = session.link;
  const canStart = token !== null && !session.family.value;
  useEffect(() => {
    if (!canStart) return;
    session.lookForFamily();
    const timer = setInterval(() => document.hidden || session.lookForFamily(), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [canStart]);
  if (!canStart) return <FamilyButton session={session} />;
  return (
    <a class="button" href={`#/f/new/${id}`}>
      <Icon name="people" />
      {home.startFamily}
    </a>
  );
}
