import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Member } from '../../../family/protocol.ts';
import { familyIdOf } from '../../../family/wire.ts';
import { memberToken } from '../../data/family/memberships.ts';
import { openFamily } from '../../data/family/session.ts';
import { navigate, type ScreenProps } from '../../data/router.ts';
import { explainFamilyRefusal } from '../../messages/family/explain.ts';
import { t as online } from '../../messages/online/index.ts';
import { DeadEnd, Loading, NotFound } from '../dead-end.tsx';
import { ImportScreen } from './file/import-screen.tsx';
import { JoinScreen } from './joining/join-screen.tsx';
import { NoFamily } from './joining/no-family.tsx';
import { PrivateLinkScreen } from './joining/private-link-screen.tsx';
import { StartScreen } from './joining/start-screen.tsx';
import { FAMILY_PAGES } from './pages.ts';
import { addressIn } from './visit.ts';
import '../online/online.css';
import './family.css';

interface LinkProps extends ScreenProps {
  readonly link: string;
}

function MemberScreen({ link, token, path, query }: LinkProps & { readonly token: string }): JSX.Element {
  const session = useMemo(() => openFamily(familyIdOf(link), token), [token]);
  useLayoutEffect(() => session.close, [session]);
  const family = session.snapshot.value;
  const trouble = session.trouble.value;

  // People bookmark and pass on what is in the address bar, so it holds the link that works.
  useLayoutEffect(() => {
    if (family && !session.ending.value && family.link !== link) {
      navigate(addressIn(family, ...path) + (`${query}` && `?${query}`), { replace: true });
    }
  }, [family?.link, link]);

  if (session.ending.value === 'no-such-family') return <NoFamily id={session.id} />;
  if (session.ending.value === 'bad-token') return <JoinScreen link={link} shutOut />;
  if (!family) {
    if (!trouble) return <Loading />;
    return <DeadEnd title={online.connecting} why={`${explainFamilyRefusal(trouble)} ${online.stillTrying}`} />;
  }
  const [page = '', ...rest] = path;
  const Shown = FAMILY_PAGES.get(page) ?? NotFound;
  const me = family.members.find(({ id }) => id === family.member) as Member;
  return <Shown visit={{ family, me, session }} path={rest} query={query} />;
}

/** Chat apps and mail programs change a link's case, and put punctuation after it. */
const tidied = (text: string | null): string | null => text?.toLowerCase().match(/[\da-z]+/)?.[0] ?? null;

function LinkScreen({ link, path, query }: LinkProps): JSX.Element {
  const given = tidied(query.get('member'));
  const [offered, setOffered] = useState(given);
  // A private link's token leaves the address bar and the history at once, whatever comes of it.
  useLayoutEffect(() => {
    if (!query.has('member')) return;
    setOffered(given);
    navigate(addressIn({ link }), { replace: true });
  }, [query]);

  const token = memberToken(familyIdOf(link));
  useLayoutEffect(() => void (offered === token && setOffered(null)), [offered, token]);
  if (offered !== null && offered !== token) {
    return <PrivateLinkScreen key={offered} id={familyIdOf(link)} token={offered} onDone={() => setOffered(null)} />;
  }
  return token === null ? (
    <JoinScreen link={link} />
  ) : (
    <MemberScreen link={link} token={token} path={path} query={query} />
  );
}

/**
 * `#/f/LINK` is a family's page, and `#/f/LINK?member=TOKEN` a member's private link. `#/f/new` starts a family, and
 * `#/f/new/ID` starts one from a finished game. `#/f/import` makes one from an exported file.
 */
export function FamilyScreen({ path: [first = '', ...path], query }: ScreenProps): JSX.Element {
  const link = tidied(first);
  if (link === null) return <NotFound />;
  if (link === 'import') return <ImportScreen />;
  if (link === 'new') return <StartScreen game={path[0]} />;
  return <LinkScreen key={familyIdOf(link)} link={link} path={path} query={query} />;
}
