// People who play as fast as they can through crashes, and afterwards hold the server to all that it told them.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../core/random.ts';
import { type GameRecord, replay } from '../../core/record.ts';
import { findGame } from '../../games/index.ts';
import type { TableSnapshot } from '../../room/protocol.ts';
import { type Answer, type Party, type PartyPlan, startParty, succeed } from './client.ts';
import { connect, type SocketClient } from './socket-client.ts';

interface Plan extends PartyPlan {
  /** This seat answers no offer out of turn, so only the countdown can move the table on. */
  readonly dozing?: number;
}

const PLANS: readonly Plan[] = [
  { game: 'sixes', players: 4, rules: { chips: 100 } },
  { game: 'sixes', players: 4, rules: { chips: 100 }, bots: ['casual', 'random'] },
  { game: 'ten-pennies', players: 4, rules: { buys: null }, offerSeconds: null, bots: ['casual'] },
  { game: 'ten-pennies', players: 4, rules: { buys: null }, offerSeconds: 1, dozing: 1 },
];

interface Acknowledged {
  readonly seat: number;
  readonly prompt: string;
  readonly move: string;
  readonly seq: number;
}

interface Group {
  readonly plan: Plan;
  readonly party: Party;
  readonly lines: SocketClient[];
  /** Since the last check. */
  readonly acknowledged: Acknowledged[];
  /** Of each round, as the last message about it on each socket had them. */
  readonly seen: Map<number, readonly string[]>[];
  latest: TableSnapshot;
}

function movesByRound({ log }: GameRecord): string[][] {
  const rounds: string[][] = [[]];
  for (const entry of log) {
    if (entry.startsWith('deck')) rounds.push([]);
    else if (!entry.startsWith('cut')) rounds[rounds.length - 1].push(entry.replace(/^restock .*/, 'restock'));
  }
  return rounds;
}

/** Throws if the store did not answer, since that says nothing of what it holds. */
async function statusOf(answer: Promise<Answer<object>>): Promise<number> {
  const { status, body } = await answer;
  if (body.error?.code === 'storage-unavailable') throw new Error(body.error.code);
  return status;
}

export class Crowd {
  acknowledged = 0;
  /** Every promise that the server broke. */
  readonly faults: string[] = [];
  private readonly groups: Group[] = [];
  private readonly random = seededRandom('crowd');
  private readonly size: number;

  constructor(tables: number) {
    this.size = tables;
  }

  get inOffer(): boolean {
    return this.playing.some(({ latest }) => latest.deadline !== null);
  }

  private get playing(): Group[] {
    return this.groups.filter(({ latest }) => latest.status === 'playing');
  }

  /** Replaces finished tables, and connects whoever is cut off. Each table's people are spread over the servers. */
  async connect(...urls: string[]): Promise<void> {
    for (let count = this.playing.length; count < this.size; count++) {
      // The rarest plan, or the slow ones would in time take every place.
      const tablesOf = (plan: Plan): number => this.playing.filter((group) => group.plan === plan).length;
      const [plan] = [...PLANS].sort((a, b) => tablesOf(a) - tablesOf(b));
      const { dozing: _, ...table } = plan;
      const party = await startParty(urls[count % urls.length], table);
      this.groups.push({ plan, party, lines: [], acknowledged: [], seen: [], latest: await party.look() });
    }
    const joining = this.playing.flatMap((group) =>
      group.party.tokens.map(async (_, seat) => {
        if (group.lines[seat]?.isClosed === false) return;
        this.play(group, seat, await connect(group.party.at(urls[seat % urls.length]), seat, { changes: true }));
      }),
    );
    await Promise.all(joining);
  }

  /** Resolves once every table has changed so many times more, or is over. */
  async progress(changes: number): Promise<void> {
    const waits = this.playing.map(({ lines, latest }) =>
      lines[0].until(({ seq, status }) => seq >= latest.seq + changes || status === 'over'),
    );
    await Promise.all(waits);
  }

  /** Resolves once all that a dead server sent has been read. */
  async cutOff(url: string): Promise<void> {
    const lines = this.groups.flatMap((group) => group.lines);
    await Promise.all(lines.map(({ socket, closed }) => new URL(socket.url).host === new URL(url).host && closed));
  }

  get cutOffTables(): number {
    return this.playing.filter(({ lines }) => lines.every((line) => line.isClosed)).length;
  }

  /** Checks that the moves acknowledged since the last check are there, and that sending one again is harmless. */
  async check(url: string): Promise<void> {
    for (const { party, acknowledged, latest } of this.groups) {
      const lastOfEachSeat = new Map(acknowledged.map((each) => [each.seat, each]));
      const checked = acknowledged.length;
      for (const { seat, prompt, move, seq } of lastOfEachSeat.values()) {
        const table = await party.at(url).look(seat);
        if (table.seq < Math.max(seq, latest.seq)) this.faults.push(`seq fell to ${table.seq}`);
        if (table.prompt === prompt) this.faults.push(`"${move}" was acknowledged, but ${prompt} is asked again`);
        const status = await statusOf(party.at(url).post('moves', seat, { prompt, move }));
        if (status !== 200) this.faults.push(`"${move}" for ${prompt} was acknowledged, but is now a ${status}`);
      }
      acknowledged.splice(0, checked);
    }
  }

  async endGames(url: string): Promise<void> {
    for (const group of this.playing) {
      const party = group.party.at(url);
      await statusOf(party.post('end', 0));
      group.latest = await party.look();
    }
  }

  /** Ends every game, and checks that its record is legal and holds every move that anyone was shown, once. */
  async audit(url: string): Promise<void> {
    await this.endGames(url);
    await this.check(url);
    for (const { party, seen, lines } of this.groups) {
      const record = await succeed(party.at(url).get<GameRecord>('record'));
      replay(findGame(record.game), record);
      const rounds = movesByRound(record);
      for (const [round, moves] of seen.flatMap((byRound) => [...byRound])) {
        const place = moves.findIndex((move, i) => move !== rounds[round]?.[i]);
        if (place >= 0) this.faults.push(`"${moves[place]}" was shown in round ${round}, but is not in the record`);
      }
      for (const line of lines) line.socket.terminate();
    }
  }

  private play(group: Group, seat: number, line: SocketClient): void {
    const seen = new Map<number, readonly string[]>();
    let answered: string | null = null;
    group.seen.push(seen);
    group.lines[seat] = line;
    line.heard = null;
    line.onTable = (table) => {
      const { view, prompt, legal } = table;
      if (table.seq >= group.latest.seq) group.latest = table;
      if (view) seen.set(view.round, view.moves);
      const dozing = seat === group.plan.dozing && view?.game === 'ten-pennies' && view.turn !== seat;
      if (prompt === null || prompt === answered || dozing) return;
      answered = prompt;
      // Buying is kept rare, so that offers go round.
      const move =
        legal.includes('decline') && this.random.below(8) ? 'decline' : legal[this.random.below(legal.length)];
      void this.send(group, line, { seat, prompt, move });
    };
    line.onTable(line.table);
  }

  private async send(group: Group, line: SocketClient, sent: Omit<Acknowledged, 'seq'>): Promise<void> {
    for (;;) {
      const reply = await line.ask({ prompt: sent.prompt, move: sent.move });
      if (reply?.type === 'receipt') {
        this.acknowledged++;
        group.acknowledged.push({ ...sent, seq: reply.seq });
      }
      if (reply?.type !== 'error') return;
      if (!reply.error.code.startsWith('storage-')) {
        if (!['offer-closed', 'table-over'].includes(reply.error.code)) this.faults.push(reply.error.message);
        return;
      }
      await sleep(100);
    }
  }
}
