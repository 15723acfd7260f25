import { useState } from 'preact/hooks';
import type { Refusal } from '../../core/refusal.ts';
import type { Command, TableSnapshot } from '../../room/protocol.ts';
import { t } from '../messages/table/index.ts';
import type { TableLink } from '../table-link.ts';
import type { Sitting } from './game-table.ts';
import type { HeldCard } from './hand/hand-order.ts';

const LONGEST_WAIT_MS = 3000;
/** A room that answers within this needs no sign that the move is on its way, which saves drawing the table twice. */
const QUICK_ANSWER_MS = 30;

/** The table has moved on by itself, which the player can see. */
const OVERTAKEN = ['prompt-spent', 'offer-closed', 'no-countdown', 'table-over', 'nothing-to-undo'];

/** Only a server fails in other ways, and the words for those come with the code for online tables. */
const explainTrouble = (refusal: Refusal): Promise<string> =>
  import('../online/refusals.ts').then(({ explainRefusal }) => explainRefusal(refusal)).catch(() => t.notSent);

/** A receipt can come before the snapshot that shows its move. */
function promptAfter(link: TableLink, seat: number | null, answered: string): Promise<string | null> {
  let stop: () => void;
  return new Promise<string | null>((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS, null);
    stop = link.snapshots.subscribe((snapshots) => {
      const prompt = snapshots.find((each) => each.seat === seat)?.prompt ?? null;
      if (prompt !== answered) resolve(prompt);
    });
  }).finally(() => stop());
}

export interface Commands extends Pick<Sitting, 'play' | 'send'> {
  /** The cards of a move that is on its way to the room. */
  readonly sending: readonly HeldCard[];
}

export function useCommands(
  link: TableLink,
  snapshot: TableSnapshot,
  translate: (refusal: Refusal) => string | undefined,
  explain: Sitting['explain'],
): Commands {
  const [sending, setSending] = useState<readonly HeldCard[]>([]);

  async function send(command: Command, seat = snapshot.seat ?? undefined, about?: HeldCard): Promise<boolean> {
    try {
      await link.send(command, seat);
      return true;
    } catch (error) {
      const refusal = error as Refusal;
      if (OVERTAKEN.includes(refusal.code)) return false;
      explain(translate(refusal) ?? (await explainTrouble(refusal)), about);
      return false;
    }
  }

  async function play(moves: readonly string[], cards: readonly HeldCard[] = []): Promise<void> {
    const slow = setTimeout(setSending, QUICK_ANSWER_MS, cards);
    // The prompt that was on the screen, so that a late answer never meets a newer question.
    let { prompt } = snapshot;
    for (const move of moves) {
      if (prompt === null || !(await send({ type: 'move', prompt, move }, undefined, cards[0]))) break;
      prompt = await promptAfter(link, snapshot.seat, prompt);
    }
    clearTimeout(slow);
    setSending((now) => (now === cards ? [] : now));
  }

  return { send, play, sending };
}
