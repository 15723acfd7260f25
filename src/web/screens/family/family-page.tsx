import type { JSX } from 'preact';
import { t as online } from '../../messages/online/index.ts';
import { useLasted } from '../online/use-lasted.ts';
import { Page, type PageProps } from '../page.tsx';
import { addressIn, type VisitProps } from './visit.ts';

const OFFLINE_MS = 1500;

/** The frame of a member's pages. Unless told otherwise, the back arrow leads to the family's front page. */
export function FamilyPage({ visit: { family, session }, children, ...page }: VisitProps & PageProps): JSX.Element {
  const offline = useLasted(session.trouble.value !== null, OFFLINE_MS);
  return (
    <Page back={addressIn(family)} class="stack family" {...page}>
      {offline && (
        <p class="note" role="status">
          {online.offline}
        </p>
      )}
      {children}
    </Page>
  );
}
