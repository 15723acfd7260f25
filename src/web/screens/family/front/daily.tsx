import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GAME_IDS } from '../../../../games/index.ts';
import { today } from '../../../data/daily/dates.ts';
import { sendResults } from '../../../data/daily/families.ts';
import { t } from '../../../messages/daily/index.ts';
import { DAILY_ADDRESS } from '../../daily/addresses.ts';
import { FamilyResults } from '../../daily/family-results.tsx';
import { Section } from '../section.tsx';
import type { VisitProps } from '../visit.ts';

export function Daily({ visit: { family, session } }: VisitProps): JSX.Element {
  useEffect(() => void sendResults(family, session.token), [Boolean(family.daily)]);
  return (
    <Section title={t.title}>
      <FamilyResults family={family} games={GAME_IDS} date={today.value} />
      <a class="button" href={DAILY_ADDRESS}>
        {t.todays}
      </a>
    </Section>
  );
}
