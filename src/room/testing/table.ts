// A room with a journal in memory and a clock that a test moves by hand.
import { seededRandom } from '../../core/random.ts';
import { Refused, refusal } from '../../core/refusal.ts';
import { parseView } from '../../core/view.ts';
import { findGame } from '../../games/index.ts';
import { onlineCommands } from '../online-commands.ts';
import { openTable } from '../opening.ts';
import { Room } from '../room.ts';

const settle = () => new Promise((resolve) => setImmediate(resolve));

export function handClock() {
  let now = 1_000_000;
  const timers = new Set();
  return {
    timers,
    now: () => now,
    after(milliseconds, act) {
      const timer = { at: now + milliseconds, act };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async pass(milliseconds = 0) {
      const end = now + milliseconds;
      for (;;) {
        await settle();
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        now = Math.max(now, next.at);
        timers.delete(next);
        next.act();
      }
      now = end;
    },
  };
}

export function memoryJournal(first) {
  const stored = [JSON.stringify(first)];
  const journal = {
    shared: true,
    /** 'before' or 'after' the batch is stored. */
    fails: null,
    batches: (from = 0) => stored.slice(from).map((text) => JSON.parse(text)),
    readFrom: async (index) => journal.batches(index),
    async append(index, batch, schedule) {
      if (journal.fails === 'before') throw new Error('disk full');
      if (index !== stored.length) return false;
      stored.push(JSON.stringify(batch));
      journal.schedule = schedule;
      if (journal.fails === 'after') throw new Error('reply lost');
      return true;
    },
  };
  return journal;
}

export function seededBytes(seed) {
  const random = seededRandom(seed);
  return (length) => Uint8Array.from({ length }, () => random.below(256));
}

/** Declines every offer, and otherwise makes the first legal move. */
export const plainMove = (legal) => (legal.includes('decline') ? 'decline' : legal[0]);

const plainBots = {
  check(_game, name) {
    if (name === 'nobody') throw new Refused(refusal('unknown-bot', 'No such bot'));
  },
  async think({ view }) {
    const game = findGame(view.game);
    return plainMove(game.legalMoves(parseView(game, view)).map(game.makeMove));
  },
};

export const keyOf = (seat) => `key-${seat}`;

/** `seats` has a letter a seat: P a person, B a bot, and . for an empty one. */
export async function table({
  game = 'ten-pennies',
  seats = 'PPPP',
  start = true,
  seed = 'a',
  deps,
  batch,
  ...rest
} = {}) {
  const randomBytes = seededBytes(seed);
  const occupants = [...seats].map(
    (kind, seat) => ({ P: { name: `Player ${seat}`, key: keyOf(seat) }, B: { bot: 'plain' } })[kind] ?? null,
  );
  const journal = memoryJournal(
    batch ?? openTable({ game, players: seats.length, seats: occupants, ...rest }, randomBytes),
  );
  const clock = handClock();
  const errors = [];
  const onError = (error) => errors.push(error);
  const load = (more) =>
    new Room('t', journal.batches(), {
      onlineCommands,
      journal,
      clock,
      randomBytes,
      bots: plainBots,
      awakeSince: clock.now(),
      onError,
      ...deps,
      ...more,
    });
  const it = {
    journal,
    clock,
    errors,
    load,
    room: load(),
    see: (seat = null) => it.room.snapshot(seat === null ? null : keyOf(seat)),
    send: (seat, command) => it.room.send(keyOf(seat), command),
    move: (seat, move, prompt = it.see(seat).prompt) => it.send(seat, { type: 'move', prompt, move }),
    watch(seat, page = false) {
      const seen = [];
      const key = seat === null ? null : keyOf(seat);
      return { seen, ...it.room.watch({ key, page, onChange: (snapshot) => seen.push(snapshot) }) };
    },
    async restart(downFor = 0) {
      it.room.close();
      await clock.pass(downFor);
      it.room = load();
      await clock.pass();
    },
    /** Plays plainly for every person until `done`, or the end. */
    async playUntil(done = () => false) {
      while (it.see().status === 'playing' && !done(it.see())) {
        const { toMove } = it.see().view;
        if (seats[toMove] === 'P') await it.move(toMove, plainMove(it.see(toMove).legal));
        else await clock.pass();
      }
    },
  };
  if (start) await it.send(seats.indexOf('P'), { type: 'start' });
  return it;
}

export const refusedAs = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => error.code ?? error.message,
  );
