import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../../messages/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { useReachableLink } from './reach.tsx';

/** Dark on light in both themes, which is what cameras expect. */
function QrCode({ text }: { readonly text: string }): JSX.Element {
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

/** Over plain HTTP there is no clipboard API, but a selection can still be copied. */
async function copy(box: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.select();
    return document.execCommand('copy');
  }
}

/** A link to scan, copy or send. */
export function Share({ link: ownLink, label }: { readonly link: string; readonly label: string }): JSX.Element {
  const { link, advice } = useReachableLink(ownLink);
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
    <div class="share">
      <QrCode text={link} />
      <div class="stack">
        <input
          ref={box}
          type="text"
          readOnly
          aria-label={label}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          icon={copied ? 'check' : 'copy'}
          onClick={async () => setCopied(await copy(box.current as HTMLInputElement))}
        >
          {copied ? t.copied : t.copy}
        </Button>
        {'share' in navigator && (
          <Button icon="share" onClick={() => navigator.share({ url: link }).catch(() => {})}>
            {t.share}
          </Button>
        )}
        <p class={copied === false ? 'small' : 'visually-hidden'} role="status">
          {copied !== null && (copied ? t.copied : t.copyByHand)}
        </p>
      </div>
      {advice}
    </div>
  );
}
