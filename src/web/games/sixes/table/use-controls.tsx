import { useEffect } from 'preact/hooks';
import { parseCard } from '../../../../core/card.ts';
import { parseView } from '../../../../core/view.ts';
import type { GameView } from '../../../../games/index.ts';
import { mayChoosePass } from '../../../../games/sixes/check.ts';
import { sixes } from '../../../../games/sixes/index.ts';
import { makeMove, PASS } from '../../../../games/sixes/move.ts';
import type { TableSnapshot } from '../../../../room/protocol.ts';
import { t } from '../../../messages/sixes/index.ts';
import { t as table } from '../../../messages/table/index.ts';
import type { HeldCard } from '../../../table/hand/hand-order.ts';
import type { Controls, PlayerContext } from '../../../table/table-ui.ts';
import { PAUSE_MS } from '../../../table/use-stage.ts';
import { Columns } from './columns.tsx';
import { summarise } from './moves.ts';
import { Pass } from './pass.tsx';
import { explainRefusal } from './words.ts';

const cannotPlay = ({ legal }: TableSnapshot): boolean => legal[0] === makeMove(PASS);

/** Whether a seat decides with its cards in sight. Where it may pass by choice, the others must not learn that it had none. */
export const needsHand = (snapshot: TableSnapshot): boolean =>
  snapshot.prompt !== null &&
  (!cannotPlay(snapshot) ||
    mayChoosePass(sixes.parseBoard(snapshot.view as GameView<'sixes'>), snapshot.seat as number));

/** Passes for whoever at this device cannot play, after long enough to see why. Gives their seat meanwhile. */
function useForcedPass({ link, shared, playing, send }: PlayerContext<GameView<'sixes'>>): number | null {
  const stuck = link.snapshots.value.find((each) => playing && cannotPlay(each) && !(shared && needsHand(each)));
  const { seat = null, prompt = null } = stuck ?? {};
  // A move would take the seat back from a stand-in, and only its owner may ask for that.
  const forced = seat !== null && prompt !== null && !stuck?.seats[seat]?.standIn;
  useEffect(() => {
    if (!stuck || !forced) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const passIn = (wait: number): void => {
      timer = setTimeout(async () => {
        if (!(await send({ type: 'move', prompt, move: makeMove(PASS) }, seat)) && timer) passIn(PAUSE_MS.slow);
      }, wait);
    };
    passIn(PAUSE_MS[stuck.settings.pace]);
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }, [forced, prompt]);
  return forced ? seat : null;
}

export function useControls(player: PlayerContext<GameView<'sixes'>>): Controls {
  const { view, events, snapshot, hand, asked, dragged, who, explain } = player;
  const passing = useForcedPass(player);
  const playable = asked ? snapshot.legal.flatMap((move) => summarise(move).groups.flat()) : [];
  const canPlay = playable.length > 0;
  const mayPass = asked && passing === null && snapshot.legal.includes(makeMove(PASS));
  const inDrag = hand.find(({ id }) => id === dragged);

  function play(card?: HeldCard): unknown {
    if (!card || !player.playing) return;
    if (!asked) return explain(table.notYourTurn, card);
    const move = parseCard(card.face);
    const refused = sixes.check(parseView(sixes, view), move);
    return refused ? explain(explainRefusal(refused) as string, card) : player.play([makeMove(move)], [card]);
  }

  return {
    centre: (
      <Columns
        view={view}
        events={events}
        lit={inDrag ? playable.filter((card) => card === inDrag.face) : playable}
        onPlay={(card) => play(hand.find(({ face }) => face === card))}
      />
    ),
    status: passing === null ? asked && (canPlay ? t.yourTurn : t.mustPass(null)) : t.mustPass(who(passing)),
    actions: mayPass && <Pass key={snapshot.prompt} player={player} canPlay={canPlay} />,
    marks: ({ face }) => (playable.includes(face) ? { lit: t.playable } : { dim: asked }),
    tap: play,
    drop: (id, target) => target === 'table' && play(hand.find((card) => card.id === id)),
  };
}
