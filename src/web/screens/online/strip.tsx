import type { ComponentChildren, JSX } from 'preact';
import type { Command } from '../../../room/protocol.ts';
import type { RemoteLink } from '../../data/online/remote-link.ts';
import { explainRefusal } from '../../messages/room-refusals/explain.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { toast } from '../../ui/toast.ts';

interface StripProps {
  readonly icon: IconName;
  readonly text: string;
  readonly error?: boolean;
  /** Whether it asks this person something, which a screen reader then says at once. */
  readonly question?: boolean;
  readonly children?: ComponentChildren;
}

/** A line above an online table. */
export const Strip = ({ icon, text, error, question, children }: StripProps): JSX.Element => (
  <div
    class={classes('note online-strip', error && 'error', question && 'online-strip-question')}
    role={error || question ? 'alert' : 'status'}
  >
    <Icon name={icon} />
    <p>{text}</p>
    {children}
  </div>
);

export const commandButton = (link: RemoteLink, label: string, command: Command): JSX.Element => (
  <Button size="small" onClick={() => link.send(command).catch((refusal) => toast(explainRefusal(refusal)))}>
    {label}
  </Button>
);
