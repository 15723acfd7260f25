// The deal check, in plain words.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../messages/deal/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../widgets/button.tsx';
import { classes } from '../../widgets/classes.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { Icon } from '../../widgets/icon.tsx';
import type { Visit } from '../visit.ts';
import type { DealCheck } from './deal-check.ts';
import './deal.css';

function findings({ verdict: { value: verdict }, witness }: DealCheck): { text: string; tone?: 'good' | 'error' } {
  if (verdict === 'checking') return { text: t.checking };
  if (verdict === 'waiting') return { text: witness.value.chains[0]?.accepted ? t.contributed : t.committed };
  if ('fault' in verdict) return { text: `${t.failed} ${t.faults[verdict.fault]}`, tone: 'error' };
  return { text: `${t.fair(verdict.rounds)} ${verdict.own ? t.withOwn : t.withoutOwn}`, tone: 'good' };
}

export function DealDialog({
  visit: { deal },
  onClose,
}: {
  readonly visit: Visit;
  readonly onClose: () => void;
}): JSX.Element {
  const { text, tone } = findings(deal);
  const chain = deal.witness.value.chains.at(-1);
  return (
    <Dialog title={t.title} closeLabel={shell.close} onClose={onClose}>
      <div class="stack deal-how">
        <p class={classes('note', tone)}>{text}</p>
        <ol>
          {t.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p>{t.limits}</p>
        <dl class="small">
          <dt>{t.commitment}</dt>
          <dd>
            <code>{chain?.commitment}</code>
          </dd>
          <dt>{t.contribution}</dt>
          <dd>{chain?.accepted ? <code>{chain.contribution}</code> : t.none}</dd>
        </dl>
        <p class="small muted">
          {t.byHand} <code>potluck verify</code>
        </p>
      </div>
    </Dialog>
  );
}

export function DealNote({ visit }: { readonly visit: Visit }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { text, tone } = findings(visit.deal);
  return (
    <div class={classes('note small deal-note', tone)}>
      <Icon name={tone === 'error' ? 'warning' : 'shield'} />
      <p>{text}</p>
      <Button kind="quiet" icon="help" label={t.how} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && <DealDialog visit={visit} onClose={() => setOpen(false)} />}
    </div>
  );
}
