import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../messages/online/index.ts';
import { Button } from '../../ui/button.tsx';

type Box = HTMLInputElement & HTMLTextAreaElement;

/** Over plain HTTP there is no clipboard API, but a selection can still be copied. */
async function copy(box: Box): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.select();
    return document.execCommand('copy');
  }
}

interface CopyLinkProps {
  /** It may have other lines before it. */
  readonly link: string;
  readonly label: string;
  /** What the button says. */
  readonly action?: string;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

export function CopyLink({ link, label, action = t.copy, children }: CopyLinkProps): JSX.Element {
  const box = useRef<Box>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const lines = link.split('\n').length;
  const field = { ref: box, readOnly: true, 'aria-label': label, value: link, onFocus: () => box.current?.select() };
  return (
    <div class="stack">
      {lines > 1 ? <textarea rows={lines + 2} {...field} /> : <input type="text" {...field} />}
      <Button icon={copied ? 'check' : 'copy'} onClick={async () => setCopied(await copy(box.current as Box))}>
        {copied ? t.copied : action}
      </Button>
      {children}
      <p class={copied === false ? 'small' : 'visually-hidden'} role="status">
        {copied !== null && (copied ? t.copied : t.copyByHand)}
      </p>
    </div>
  );
}
