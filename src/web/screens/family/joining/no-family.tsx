import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { forgetFamily, memberToken } from '../../../data/family/memberships.ts';
import { navigate } from '../../../data/router.ts';
import { t } from '../../../messages/family/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Confirm } from '../../../ui/controls/confirm.tsx';
import { DeadEnd } from '../../dead-end.tsx';

export function leaveForHome(id: string): void {
  forgetFamily(id);
  navigate('#/', { replace: true });
}

/** A refused token is never dropped unasked, since it works again if the server's host restores a backup. */
export function ForgetButton({ id }: { readonly id: string }): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  if (memberToken(id) === null) return null;
  return (
    <>
      <Button icon="trash" onClick={() => setAsking(true)}>
        {t.forget.title}
      </Button>
      {asking && <Confirm {...t.forget} onConfirm={() => leaveForHome(id)} onClose={() => setAsking(false)} />}
    </>
  );
}

export const NoFamily = ({ id }: { readonly id: string }): JSX.Element => (
  <DeadEnd title={t.noFamily} why={t.noFamilyWhy}>
    <ForgetButton id={id} />
  </DeadEnd>
);
