// A practice table at which the course plays every seat but the learner's.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { findGame, type GameView } from '../../../games/index.ts';
import { botName } from '../../../room/names.ts';
import type { Pace, TableSnapshot } from '../../../room/protocol.ts';
import type { TableLink } from '../../data/table-link.ts';
import { t } from '../../messages/shell/index.ts';
import { range } from '../../ui/controls/choices.tsx';
import { practiceLink } from '../play/new-game.ts';
import { type Course, LEARNER } from './lesson.ts';

/** A little slower than bots, since there is a lesson to read meanwhile. */
const PAUSES: Record<Pace, number> = { instant: 0, brisk: 900, relaxed: 1400, slow: 2400 };

export interface TutoredLink extends TableLink {
  /** Whether the table has got as far as showing the deal. */
  readonly dealt: ReadonlySignal<boolean>;
  /** Whether the learner's latest move was not the one suggested. */
  readonly strayed: ReadonlySignal<boolean>;
}

function asLearnerSees(snapshots: readonly TableSnapshot[]): TableSnapshot[] {
  return snapshots.slice(LEARNER, LEARNER + 1).map((own) => ({
    ...own,
    // The lessons go through every offer, so the page must not bring its own way of asking.
    askChosen: true,
    seats: own.seats.map((sitter, seat) => (sitter && seat !== LEARNER ? { ...sitter, bot: 'casual' } : sitter)),
  }));
}

/** `onFinished` is called once the learner has read the round's summary. */
export function tutoredLink(course: Course<GameView>, onFinished: () => void): TutoredLink {
  const game = findGame(course.opening.game);
  const people = range(0, course.opening.players - 1);
  const names: string[] = [];
  for (const seat of people) names.push(seat === LEARNER ? t.you : botName(names));
  const link = practiceLink({ ...course.opening, names, people, hints: false });
  const dealt = signal(false);
  const strayed = signal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const unsubscribe = link.snapshots.subscribe((snapshots) => {
    clearTimeout(timer);
    const due = snapshots.find(({ seat, view }) => seat !== LEARNER && view?.round === 1 && view.toMove === seat);
    if (!due?.view || due.prompt === null) return;
    const { prompt, seat, settings } = due;
    const move = course.tutor(due.view, due.events);
    const pause = PAUSES[settings.pace] / (game.parseMove(move) === game.offers?.decline ? 4 : 1);
    timer = setTimeout(() => link.send({ type: 'move', prompt, move }, seat as number), pause);
  });

  return {
    ...link,
    snapshots: computed(() => asLearnerSees(link.snapshots.value)),
    dealt,
    strayed,
    async send(command) {
      const { view, events } = link.snapshots.peek()[LEARNER];
      const suggested = course.lesson(view as GameView, events).move;
      const receipt = await link.send(command, LEARNER);
      if (command.type === 'move') {
        strayed.value = command.move !== suggested && !(suggested && course.isAsGood?.(command.move, suggested));
      }
      return receipt;
    },
    dismiss(round) {
      dealt.value = true;
      if (round > 0) onFinished();
      else link.dismiss(round);
    },
    close() {
      unsubscribe();
      clearTimeout(timer);
      link.close();
    },
  };
}
