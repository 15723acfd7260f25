import type { JSX } from 'preact';
import { t } from '../../../messages/family/index.ts';
import { FamilyPage } from '../family-page.tsx';
import { Exports } from '../file/exports.tsx';
import type { VisitProps } from '../visit.ts';
import { Members } from './members.tsx';
import { Organising } from './organising.tsx';
import { OwnPlace } from './own-place.tsx';

export const SettingsPage = ({ visit }: VisitProps): JSX.Element => (
  <FamilyPage visit={visit} title={t.settings}>
    <OwnPlace visit={visit} />
    <Members visit={visit} />
    <Exports visit={visit} />
    {visit.me.organiser && <Organising visit={visit} />}
  </FamilyPage>
);
