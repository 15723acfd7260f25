// Works out what the person holding the device may see and do.
import { useMemo, useState } from 'preact/hooks';
import type { TableSnapshot } from '../../room/protocol.ts';
import type { TableLink } from '../data/table-link.ts';
import { t as shell } from '../messages/shell/index.ts';
import { namesAt } from '../messages/shown-names.ts';
import { t } from '../messages/table/index.ts';
import type { CalloutText } from './callout.tsx';
import { type HandOrder, useHand } from './hand/use-hand.ts';
import { currentRound, finishedRound, withoutHand } from './shown-round.ts';
import type { PlayerContext, TableUi } from './table-ui.ts';
import { type Commands, useCommands } from './use-commands.ts';
import { type HandCover, useHandCover } from './use-hand-cover.ts';
import { type Stage, useStage } from './use-stage.ts';

export interface TableState extends Pick<Commands, 'sending'> {
  readonly player: PlayerContext;
  readonly stage: Stage;
  readonly handCover: HandCover;
  readonly hand: HandOrder;
  /** Changes with every move, and with whose hand is in sight. A drag that began under another key plays nothing. */
  readonly positionKey: string;
  /** Changes when the player is asked something new, which not every move does. A tap that began before that is ignored. */
  readonly decision: string;
  readonly callout: CalloutText | null;
  setCallout(callout: CalloutText | null): void;
  setDragged(dragged: string | null): void;
  nextStage(): void;
}

export function useTableState(link: TableLink, game: TableUi, snapshots: readonly TableSnapshot[]): TableState {
  const [stage, nextStage] = useStage(link, snapshots[0], game);
  const handCover = useHandCover(snapshots, (each) => stage === 'play' && game.needsHand(each));
  const { snapshot, uncovered } = handCover;
  const heldBack = stage !== 'play' && stage !== 'end';
  const hidden = !uncovered || stage === 'opening';
  const stopped = stage !== 'play';

  const shown = useMemo(() => {
    const round = heldBack ? finishedRound(snapshot) : currentRound(snapshot);
    const { view, events } = hidden ? withoutHand(round) : round;
    return { view: stopped ? { ...view, toMove: null } : view, events };
  }, [snapshot.view, snapshot.events, heldBack, hidden, stopped]);
  const { view } = shown;

  const shared = snapshots.length > 1;
  const playing = stage === 'play' && link.live.value;
  const decision = [stage, playing, view.seat, ...snapshots.map(({ prompt }) => prompt)].join();
  const positionKey = `${decision} ${view.moves.length}`;

  // A refusal stays until the next touch or key, or until the question changes.
  const [said, setSaid] = useState<{ callout: CalloutText; decision: string } | null>(null);
  const setCallout = (callout: CalloutText | null): void => setSaid(callout && { callout, decision });
  const explain: PlayerContext['explain'] = (words, beside) => setCallout({ words, spots: beside ? [beside.id] : [] });

  const hand = useHand(link.onePosition ? '' : snapshot.id, shown, game);
  const { play, send, sending } = useCommands(
    link,
    snapshot,
    (refusal) => game.refusal(refusal, view),
    explain,
    hand.release,
  );
  const [dragged, setDragged] = useState<string | null>(null);
  const names = useMemo(() => namesAt(snapshot), [JSON.stringify(snapshot.seats), snapshot.seat, shell.botNames]);

  const player: PlayerContext = {
    ...shown,
    link,
    snapshot,
    names,
    who: (seat) => (!shared && seat === snapshot.seat ? null : names[seat]),
    hand: hand.cards,
    shared,
    playing,
    asked: playing && uncovered && snapshot.prompt !== null && !sending?.slow,
    dragged,
    play,
    send,
    // While a move is on its way, that is the true reason why nothing else can be done.
    explain: (words, beside) => explain(sending?.slow ? t.stillSending : words, beside),
    peek: handCover.uncover,
  };
  const callout = said?.decision === decision ? said.callout : null;
  return { player, stage, handCover, hand, positionKey, decision, callout, sending, setCallout, setDragged, nextStage };
}
