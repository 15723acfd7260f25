import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../messages/online/index.ts';
import { Button } from '../../ui/button.tsx';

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

interface CopyLinkProps {
  readonly link: string;
  readonly label: string;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

export function CopyLink({ link, label, children }: CopyLinkProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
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
      {children}
      <p class={copied === false ? 'small' : 'visually-hidden'} role="status">
        {copied !== null && (copied ? t.copied : t.copyByHand)}
      </p>
    </div>
  );
}
