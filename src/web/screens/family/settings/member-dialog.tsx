import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Member } from '../../../../family/protocol.ts';
import { t as front } from '../../../messages/family/index.ts';
import { t } from '../../../messages/family-settings/index.ts';
import { t as online } from '../../../messages/online/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Ask, AskName } from '../ask.tsx';
import { MemberField } from '../member-field.tsx';
import type { VisitProps } from '../visit.ts';

interface MemberDialogProps extends VisitProps {
  readonly member: Member;
  readonly onClose: () => void;
}

function MergeDialog({ visit: { family, session }, member: { id, name }, onClose }: MemberDialogProps): JSX.Element {
  const [into, setInto] = useState('');
  const others = family.members.filter((other) => other.id !== id);
  return (
    <Ask
      title={t.merge}
      text={t.mergeText(name)}
      action={t.mergeAction}
      danger
      onSubmit={() => session.post('merge', { member: id, into })}
      onClose={onClose}
    >
      <MemberField
        required
        label={t.samePersonAs(name)}
        none={front.choose}
        members={others}
        value={into}
        onChange={setInto}
      />
    </Ask>
  );
}

/** What the reader may do to one member. */
export function MemberDialog(props: MemberDialogProps): JSX.Element {
  const { visit, member, onClose } = props;
  const { family, me, session } = visit;
  const { id, name } = member;
  // As it was when the dialog opened, so that the question does not turn round under a finger.
  const [organiser] = useState(member.organiser);
  const role = organiser ? t.demote : t.promote;
  const [step, setStep] = useState<'rename' | 'role' | 'merge' | 'remove' | null>(null);

  if (step === 'merge') return <MergeDialog {...props} />;
  if (step === 'rename') {
    const rename = (name: string): Promise<unknown> => session.post('rename-member', { member: id, name });
    return (
      <AskName title={t.rename} action={online.save} label={t.name} name={name} onSubmit={rename} onClose={onClose} />
    );
  }
  if (step === 'role') {
    const text = organiser ? t.demoteText(name) : t.promoteText(name);
    const change = (): Promise<unknown> => session.post('role', { member: id, organiser: !organiser });
    return <Ask title={name} text={text} action={role} onSubmit={change} onClose={onClose} />;
  }
  if (step === 'remove') {
    const remove = (): Promise<unknown> => session.post('remove-member', { member: id });
    return <Ask title={name} text={t.removeText(name)} action={t.remove} danger onSubmit={remove} onClose={onClose} />;
  }
  return (
    <Dialog title={name} closeLabel={shell.close} onClose={onClose}>
      <div class="stack family-section">
        <Button icon="pencil" onClick={() => setStep('rename')}>
          {t.rename}
        </Button>
        {me.organiser && member.hasDevice && (
          <Button icon="crown" onClick={() => setStep('role')}>
            {role}
          </Button>
        )}
        {me.organiser && family.members.length > 1 && (
          <Button icon="people" onClick={() => setStep('merge')}>
            {t.merge}
          </Button>
        )}
        {id !== me.id && (
          <Button kind="danger" icon="trash" onClick={() => setStep('remove')}>
            {t.remove}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
