import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FinishedGame } from '../../../../family/protocol.ts';
import { LARGEST_FIGURE } from '../../../../family/results.ts';
import type { SeatCorrection } from '../../../../family/wire.ts';
import { t } from '../../../messages/family-games/index.ts';
import { t as online } from '../../../messages/online/index.ts';
import { Button } from '../../../ui/button.tsx';
import { NumberBox } from '../../../ui/controls/number-box.tsx';
import { Ask } from '../ask.tsx';
import { MemberField } from '../member-field.tsx';
import type { VisitProps } from '../visit.ts';
import { playersOf } from './game-lines.ts';

interface GameProps extends VisitProps {
  readonly game: FinishedGame;
}

function CorrectDialog({
  visit: { family, session },
  game,
  onClose,
}: GameProps & { readonly onClose: () => void }): JSX.Element {
  const [changes, setChanges] = useState<SeatCorrection[]>(() => game.seats.map(() => ({})));
  const names = playersOf(family, game);
  return (
    <Ask
      title={t.correct}
      text={t.correctText}
      action={online.save}
      onSubmit={() => session.post('correct', { game: game.id, seats: changes })}
      onClose={onClose}
    >
      {game.seats.map((played, seat) => {
        const now = { ...played, ...changes[seat] };
        const change = (changed: SeatCorrection): void =>
          setChanges(changes.map((old, at) => (at === seat ? { ...old, ...changed } : old)));
        const hasLeft = played.member !== null && !family.members.some(({ id }) => id === played.member);
        return (
          <fieldset class="family-correction">
            <legend translate={false}>{names[seat]}</legend>
            {played.bot === null && (
              <MemberField
                label={t.countsFor}
                none={t.guest}
                members={[...family.members, ...(hasLeft ? [{ id: played.member, name: played.name }] : [])]}
                value={now.member ?? ''}
                onChange={(member) => change({ member: member || null })}
              />
            )}
            {(['score', 'pennies'] as const).map((figure) => {
              const value = now[figure];
              return (
                value !== undefined && (
                  <div class="field">
                    <span aria-hidden="true">{t[figure]}</span>
                    <NumberBox
                      label={t[figure]}
                      value={value}
                      min={-LARGEST_FIGURE}
                      max={LARGEST_FIGURE}
                      onChange={(typed) => change({ [figure]: typed })}
                    />
                  </div>
                )
              );
            })}
          </fieldset>
        );
      })}
    </Ask>
  );
}

/** What an organiser can do to a finished game. */
export function Corrections({ visit, game }: GameProps): JSX.Element {
  const [open, setOpen] = useState<'correct' | 'strike' | 'restore' | null>(null);
  const close = (): void => setOpen(null);
  const offered = game.struck ? 'restore' : 'strike';
  return (
    <div class="row">
      <Button kind="quiet" icon="pencil" onClick={() => setOpen('correct')}>
        {t.correct}
      </Button>
      <Button kind="quiet" icon={game.struck ? 'undo' : 'close'} onClick={() => setOpen(offered)}>
        {t[offered].title}
      </Button>
      {open === 'correct' && <CorrectDialog visit={visit} game={game} onClose={close} />}
      {(open === 'strike' || open === 'restore') && (
        <Ask
          {...t[open]}
          onSubmit={() => visit.session.post('strike', { game: game.id, struck: open === 'strike' })}
          onClose={close}
        />
      )}
    </div>
  );
}
