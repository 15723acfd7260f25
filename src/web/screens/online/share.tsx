import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../../messages/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { CopyLink } from './copy-link.tsx';
import { useReachableLink } from './reach.tsx';

/** Dark on light in both themes, which is what cameras expect. */
export function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const code = encode(text, { border: 4 });
    const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, path: squares.join('') };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.qrCode} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#1d1714" />
    </svg>
  );
}

/** A link to scan, copy or send. */
export function Share({ link: ownLink, label }: { readonly link: string; readonly label: string }): JSX.Element {
  const { link, advice } = useReachableLink(ownLink);
  return (
    <div class="share">
      <QrCode text={link} />
      <CopyLink link={link} label={label}>
        {'share' in navigator && (
          <Button icon="share" onClick={() => navigator.share({ url: link }).catch(() => {})}>
            {t.share}
          </Button>
        )}
      </CopyLink>
      {advice}
    </div>
  );
}
