import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { request } from '../../../client/request.ts';
import { SHORT_ADDRESS, type TelevisionCode } from '../../../family/television.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { t } from '../../messages/television/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useReachableLink } from '../online/reach.tsx';
import { useLasted } from '../online/use-lasted.ts';
import { useRequest } from '../online/use-request.tsx';
import { spacedCode } from './spaced-code.ts';
import './code-dialog.css';

export interface CodeDialogProps {
  /** The route that gives a code, and the token that it needs. */
  readonly path: string;
  readonly token?: string;
  /** More buttons. */
  readonly children?: ComponentChildren;
  readonly onClose: () => void;
}

/** Tells someone with a phone what to type on the television. */
export function CodeDialog({ path, token, children, onClose }: CodeDialogProps): JSX.Element {
  const [given, setGiven] = useState<TelevisionCode | null>(null);
  const { run, note } = useRequest();
  const { link, advice } = useReachableLink(location.href);
  const expired = useLasted(given !== null, 1000 * (given?.seconds ?? 0));
  const ask = (): Promise<void> =>
    run(async () => {
      setGiven(null);
      setGiven(await request<TelevisionCode>(path, { body: {}, token }));
    });
  useEffect(() => void ask(), []);

  const { host, pathname } = new URL(SHORT_ADDRESS, link);
  return (
    <Dialog title={t.title} closeLabel={shell.close} onClose={onClose}>
      <div class="stack tv-invitation">
        <p>
          {t.openThere}{' '}
          <b translate={false}>
            {host}
            <wbr />
            {pathname}
          </b>
        </p>
        <p>
          {t.thenType}
          <output aria-label={t.code} translate={false}>
            {given && !expired ? spacedCode(given.code) : '…'}
          </output>
        </p>
        {given && <p class="small muted">{expired ? t.expired : t.lasts(given.seconds / 60)}</p>}
        {note}
        {advice}
        <Button icon="refresh" onClick={ask}>
          {t.newCode}
        </Button>
        {children}
      </div>
    </Dialog>
  );
}
