import type { JSX } from 'preact';
import { t } from '../../../messages/family/index.ts';
import { Icon } from '../../../ui/icon.tsx';
import { FamilyTelevisionButton } from '../../television/family-button.tsx';
import { FamilyPage } from '../family-page.tsx';
import { LatestGames } from '../games/game-list.tsx';
import { NextNight } from '../night/game-night.tsx';
import { RealCards } from '../pads/real-cards.tsx';
import { Leaders } from '../standings/leaders.tsx';
import { addressIn, type VisitProps } from '../visit.ts';
import { Calls } from './calls.tsx';
import { Daily } from './daily.tsx';
import { DeviceRequests } from './device-requests.tsx';
import { News } from './news.tsx';
import { People } from './people.tsx';
import { SaveYourLink } from './save-your-link.tsx';
import { Tables } from './tables.tsx';

/** The page that members bookmark. What is seldom needed belongs in the settings. */
export function FrontPage({ visit }: VisitProps): JSX.Element {
  return (
    <FamilyPage visit={visit} title={visit.family.name} back="#/">
      <DeviceRequests visit={visit} />
      <SaveYourLink visit={visit} />
      <Tables visit={visit} />
      <People visit={visit} />
      <NextNight visit={visit} />
      <RealCards visit={visit} />
      <Leaders visit={visit} />
      <LatestGames visit={visit} />
      <Daily visit={visit} />
      <News visit={visit} />
      <Calls visit={visit} />
      <FamilyTelevisionButton visit={visit} />
      <a class="button quiet" href={addressIn(visit.family, 'settings')}>
        <Icon name="people" />
        {t.settings}
      </a>
    </FamilyPage>
  );
}
