import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../messages/online/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import type { RemoteLink } from '../link/remote-link.ts';
import { Chat, ChatText } from './chat.tsx';

const BUBBLE_MS = 5000;
const MOST_BUBBLES = 2;

/** Opens the chat during a game. While it is shut, new lines show for a moment over the table, and are counted. */
export function ChatButton({ link }: { readonly link: RemoteLink }): JSX.Element {
  const [{ chat, seat }] = link.snapshots.value;
  const latest = chat.at(-1)?.id ?? 0;
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(latest);
  const [faded, setFaded] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(setFaded, BUBBLE_MS, latest);
    return () => clearTimeout(timer);
  }, [latest]);

  function close(ownBubbles: number): void {
    const now = link.snapshots.peek()[0].chat.at(-1)?.id ?? 0;
    setOpen(false);
    setRead(now);
    setFaded(now - ownBubbles);
  }

  const unread = open ? 0 : chat.filter((line) => line.id > read && line.seat !== seat && 'text' in line).length;
  const bubbles = open ? [] : chat.filter(({ id }) => id > faded).slice(-MOST_BUBBLES);
  return (
    <span class="chat-button">
      <Button
        kind="quiet"
        icon="chat"
        label={unread > 0 ? t.unread(unread) : t.chat}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {unread > 0 && <span class="chat-unread" aria-hidden="true" data-count={unread} />}
      <span class="chat-bubbles" aria-live="polite">
        {bubbles.map((line) => (
          <span key={line.id}>
            <ChatText line={line} />
          </span>
        ))}
      </span>
      {open && (
        <Dialog title={t.chat} closeLabel={shell.close} onClose={() => close(0)}>
          <Chat link={link} onReact={() => close(1)} />
        </Dialog>
      )}
    </span>
  );
}
