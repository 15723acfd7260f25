import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keepMembership } from '../../../data/family/memberships.ts';
import { t as front } from '../../../messages/family/index.ts';
import { t } from '../../../messages/family-settings/index.ts';
import { Button } from '../../../ui/button.tsx';
import { toast } from '../../../ui/toast.ts';
import { Ask } from '../ask.tsx';
import { leaveForHome } from '../joining/no-family.tsx';
import { PrivateLinkDialog } from '../private-link-dialog.tsx';
import { Section } from '../section.tsx';
import type { VisitProps } from '../visit.ts';

export function OwnPlace({ visit }: VisitProps): JSX.Element {
  const { family, me, session } = visit;
  const [open, setOpen] = useState<'link' | 'renew' | 'leave' | null>(null);
  const close = (): void => setOpen(null);
  async function renew(): Promise<void> {
    keepMembership(await session.post('renew-token', {}));
    toast(t.renewed);
  }
  async function leave(): Promise<void> {
    await session.post('remove-member', { member: me.id });
    leaveForHome(family.id);
  }
  return (
    <Section title={t.youAre(me.name)}>
      <div class="family-tools">
        <Button icon="shield" onClick={() => setOpen('link')}>
          {front.yourPrivateLink}
        </Button>
        <Button icon="refresh" onClick={() => setOpen('renew')}>
          {t.renew.title}
        </Button>
        <Button icon="close" onClick={() => setOpen('leave')}>
          {t.leave.title}
        </Button>
      </div>
      {open === 'link' && <PrivateLinkDialog visit={visit} onClose={close} />}
      {open === 'renew' && <Ask {...t.renew} danger onSubmit={renew} onClose={close} />}
      {open === 'leave' && <Ask {...t.leave} danger onSubmit={leave} onClose={close} />}
    </Section>
  );
}
