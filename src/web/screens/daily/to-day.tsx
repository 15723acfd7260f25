import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Day } from '../../data/daily/results.ts';
import { navigate } from '../../data/router.ts';
import { Loading } from '../dead-end.tsx';
import { dayAddress } from './addresses.ts';

/** Stands for a part of a day that is not there, or not yet, and leads to the day's page. */
export function ToDay({ day }: { readonly day: Day }): JSX.Element {
  useEffect(() => navigate(dayAddress(day), { replace: true }), []);
  return <Loading />;
}
