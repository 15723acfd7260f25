import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../../core/refusal.ts';
import { peekAtTable } from '../../data/online/api.ts';
import { keepToken, tableAddress, tokenFor } from '../../data/online/tokens.ts';
import { navigate } from '../../data/router.ts';
import { t } from '../../messages/online/index.ts';
import { EndActions } from '../game-menu/end-actions.tsx';
import { FamilyEndAction } from './family-links.tsx';
import type { TableSession } from './table-session.ts';
import { useRequest } from './use-request.tsx';

const LOOK_AGAIN_MS = 5000;

/** Whether there is a seat at the rematch for the holder of `token`: their own, which is then kept, or a free one. */
async function findSeat(id: string, token: string): Promise<boolean> {
  const held = tokenFor(id) ?? token;
  try {
    await peekAtTable(id, held);
    keepToken(id, held);
    return true;
  } catch (error) {
    if ((error as Refusal).code !== 'bad-token') throw error;
    return (await peekAtTable(id)).seats.includes(null);
  }
}

/** The buttons at the end of an online game. A seat that was left to a stand-in does not carry over to the rematch. */
export function OnlineEndActions({ session }: { readonly session: TableSession }): JSX.Element {
  const { link, deal } = session;
  const [{ id, rematch }] = link.snapshots.value;
  const { token } = link;
  const { run, note } = useRequest();
  const [hasSeat, setHasSeat] = useState(token !== null);

  useEffect(() => {
    if (rematch === null || token === null) return;
    const look = (): unknown => findSeat(rematch, token).then(setHasSeat, () => {});
    look();
    const timer = setInterval(look, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [rematch]);

  async function follow(): Promise<void> {
    const next = rematch ?? ((await link.send({ type: 'rematch' })).id as string);
    // The seat may have gone since the button was drawn.
    if (token !== null && hasSeat && !(await findSeat(next, token))) setHasSeat(false);
    else navigate(tableAddress(next));
  }

  return (
    <>
      {note}
      {token !== null && !hasSeat && (
        <p class="note" role="status">
          {t.rematchFull}
        </p>
      )}
      <EndActions
        id={deal.record.value && id}
        onRematch={token !== null || rematch !== null ? () => run(follow) : undefined}
        rematchLabel={rematch === null ? undefined : hasSeat ? t.joinRematch : t.watchRematch}
      >
        <FamilyEndAction session={session} />
      </EndActions>
    </>
  );
}
