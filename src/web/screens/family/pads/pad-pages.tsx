import type { JSX } from 'preact';
import { unreachable } from '../../../../client/request.ts';
import { t } from '../../../messages/family-pads/index.ts';
import { messagesLoaded } from '../../../messages/i18n.ts';
import { NotFound } from '../../dead-end.tsx';
import { FamilyPage } from '../family-page.tsx';
import { type Reading, useReading } from '../requests.tsx';
import { addressIn, type FamilyPageProps } from '../visit.ts';
import { padGames } from './real-cards.tsx';

type Parts = typeof import('./pad-parts.tsx');

async function fetchParts(): Promise<Parts> {
  const parts = await import('./pad-parts.tsx');
  await parts.fetchGamePads();
  await messagesLoaded();
  return parts;
}

const useParts = (): Reading<Parts> => useReading(() => fetchParts().catch(() => Promise.reject(unreachable())), '');

/** `new-pad/GAME`: who plays, before the pad starts. */
export function NewPadPage({ visit, path: [asked] }: FamilyPageProps): JSX.Element {
  const { answer: parts, note } = useParts();
  const game = padGames().find((id) => id === asked);
  if (!game) return <NotFound />;
  if (parts) return <parts.SetUp visit={visit} game={game} />;
  return (
    <FamilyPage visit={visit} title={t.realCards}>
      {note}
    </FamilyPage>
  );
}

/** `pad/KEY`: a pad as its keeper fills it in. */
export function FollowPage({ visit, path: [key = ''] }: FamilyPageProps): JSX.Element {
  const { family, session } = visit;
  const { answer: parts, note: fetching } = useParts();
  const { answer, note } = useReading(() => session.get(`pads/${encodeURIComponent(key)}`), key, family.seq);
  const result = answer?.game ? addressIn(family, 'game', answer.game) : null;
  return (
    <FamilyPage visit={visit} title={t.realCards} width="wide">
      {parts && answer ? <parts.Followed pad={answer.pad} result={result} /> : parts ? note : fetching}
    </FamilyPage>
  );
}

/** The score sheet of a finished game that was kept on a pad. */
export function PadSheet({ pad }: { readonly pad: object }): JSX.Element {
  const { answer: parts, note } = useParts();
  return parts ? <parts.Sheet pad={pad} /> : note;
}
