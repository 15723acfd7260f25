import type { JSX } from 'preact';
import type { TakeBackRequest } from '../../../room/protocol.ts';
import type { RemoteLink } from '../../data/online/remote-link.ts';
import { namesAt } from '../../messages/shown-names.ts';
import { t } from '../../messages/take-back/index.ts';
import { currentRound } from '../../table/shown-round.ts';
import { tableUiOf } from '../game-parts.ts';
import { commandButton, Strip } from './strip.tsx';

/** A request to take a move back, as the asker, the people asked and everyone else see it. */
export function TakeBackStrip({
  link,
  request,
}: {
  readonly link: RemoteLink;
  readonly request: TakeBackRequest;
}): JSX.Element {
  const [table] = link.snapshots.value;
  const { prompt, seat: asker, waitingFor } = request;
  const names = namesAt(table);
  const answer = (label: string, agree: boolean): JSX.Element =>
    commandButton(link, label, { type: 'answer-take-back', prompt, agree });
  const waiting = t.waitingFor(waitingFor.map((seat) => names[seat]).join(', '));
  if (table.seat === asker) {
    return (
      <Strip icon="undo" text={`${t.youAsk} ${waiting}`}>
        {answer(t.drop, false)}
      </Strip>
    );
  }

  const game = tableUiOf(table.game);
  const { view, events } = currentRound(table);
  const moved = events.findLast((event) => game?.actionIn(event));
  const move = (moved && game?.feedback(moved, view, (seat) => names[seat])?.words) ?? '';
  const asks = `${move} ${t.asks(names[asker])}`;
  if (table.seat === null || !waitingFor.includes(table.seat)) return <Strip icon="undo" text={`${asks} ${waiting}`} />;
  return (
    <Strip question icon="undo" text={asks}>
      <div class="online-strip-answers">
        {answer(t.allow, true)}
        {answer(t.refuse, false)}
      </div>
    </Strip>
  );
}
