import type { JSX } from 'preact';
import type { FamilyNotice } from '../../../../family/protocol.ts';
import { t } from '../../../messages/family/index.ts';
import { writeDayAndTime } from '../../../messages/locales.ts';
import { Section } from '../section.tsx';
import { addressIn, type VisitProps } from '../visit.ts';
import '../../../ui/controls/controls.css';

const SHOWN_AT_FIRST = 3;

function Notices({ visit, notices }: VisitProps & { readonly notices: readonly FamilyNotice[] }): JSX.Element {
  return (
    <ul class="family-list">
      {notices.map(({ id, at, kind, by, name = '', was = '', game }) => {
        const words = t.notices[kind]({ by: by ?? t.serversHost, name, was });
        return (
          <li key={id}>
            <p>
              {game ? <a href={addressIn(visit.family, 'game', game)}>{words}</a> : words}
              <small>{writeDayAndTime(at)}</small>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

/** What has been done to the family, and by whom, for all to see. */
export function News({ visit }: VisitProps): JSX.Element | null {
  const notices = [...visit.family.notices].reverse();
  if (notices.length === 0) return null;
  return (
    <Section title={t.news}>
      <Notices visit={visit} notices={notices.slice(0, SHOWN_AT_FIRST)} />
      {notices.length > SHOWN_AT_FIRST && (
        <details class="disclosure">
          <summary>{t.earlier}</summary>
          <Notices visit={visit} notices={notices.slice(SHOWN_AT_FIRST)} />
        </details>
      )}
    </Section>
  );
}
