import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DAILY_DAYS_KEPT, type FamilySnapshot } from '../../../family/protocol.ts';
import { daysBefore, today } from '../../data/daily/dates.ts';
import { visitFamilies } from '../../data/daily/families.ts';
import { useVisible } from '../../ui/use-visible.ts';
import { Section } from '../family/section.tsx';
import { FamilyResults, type FamilyResultsProps } from './family-results.tsx';

/** A section for each of this browser's families. Without one, nothing is asked of any server. */
export function OwnFamilies({ games, date }: Pick<FamilyResultsProps, 'games' | 'date'>): JSX.Element {
  const [families, setFamilies] = useState<FamilySnapshot[]>([]);
  const refresh = (): Promise<void> => visitFamilies().then(setFamilies);
  const wanted = useVisible() && date > daysBefore(today.value, DAILY_DAYS_KEPT);
  useEffect(() => void (wanted && refresh()), [wanted]);
  return (
    <>
      {families.map((family) => (
        <Section key={family.id} title={family.name}>
          <FamilyResults family={family} games={games} date={date} refresh={refresh} />
        </Section>
      ))}
    </>
  );
}
