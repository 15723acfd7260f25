import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Day, resultsOf } from '../../data/daily/results.ts';
import { t } from '../../messages/daily/index.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../family/section.tsx';
import { dayAddress } from './addresses.ts';
import { scoreOf, verdictOn, writeDate } from './words.ts';

const FIRST_SHOWN = 7;
const MORE_SHOWN = 30;

export function EarlierDays({ day: { game, date } }: { readonly day: Day }): JSX.Element | null {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const results = resultsOf(game).filter((result) => result.date < date);
  if (results.length === 0) return null;
  return (
    <Section title={t.earlier}>
      <ul class="daily-list">
        {results.slice(0, shown).map((result) => (
          <li key={result.date}>
            <a href={dayAddress(result)}>{writeDate(result.date)}</a>
            <b>{scoreOf(game, result)}</b>
            {result.expert && <small>{verdictOn(game, result, result.expert.outcome)}</small>}
          </li>
        ))}
      </ul>
      {results.length > shown && <Button onClick={() => setShown(shown + MORE_SHOWN)}>{t.more}</Button>}
    </Section>
  );
}
