// A client of a family's routes and socket.
import { WebSocket } from 'ws';
import type { FamilySnapshot } from '../../family/protocol.ts';
import {
  type FamilyGets,
  type FamilyMessage,
  type FamilyPosts,
  familyPath,
  type Membership,
  type NewFamily,
  type NewFamilyTable,
} from '../../family/wire.ts';
import { type CreatedTable, tablePath } from '../../room/wire.ts';
import { type Answer, Party, request, succeed } from './client.ts';

/** One member's device, on one server. */
export class Relative {
  readonly url: string;
  readonly id: string;
  readonly member: string;
  readonly token: string;

  constructor(url: string, { id, member, token }: Membership) {
    this.url = url;
    this.id = id;
    this.member = member;
    this.token = token;
  }

  at(url: string): Relative {
    return new Relative(url, this);
  }

  get<Body = object>(part?: keyof FamilyGets | 'export', query = ''): Promise<Answer<Body>> {
    return request(this.url, familyPath(this.id, part) + query, this.token);
  }

  look(): Promise<FamilySnapshot> {
    return succeed(this.get<FamilySnapshot>());
  }

  post<Part extends keyof FamilyPosts>(part: Part, body: object = {}): Promise<Answer<FamilyPosts[Part]['answer']>> {
    return request(this.url, familyPath(this.id, part), this.token, body);
  }

  do<Part extends keyof FamilyPosts>(part: Part, body?: object): Promise<FamilyPosts[Part]['answer']> {
    return succeed(this.post(part, body));
  }

  sit(table: string): Promise<Answer<Omit<CreatedTable, 'id'>>> {
    return request(this.url, tablePath(table, 'seats'), this.token, {});
  }

  /** Someone new, by the family's first link. */
  async invite(name: string): Promise<Relative> {
    return new Relative(this.url, await succeed(request(this.url, familyPath(this.id, 'members'), null, { name })));
  }

  /** A new device that has asked to be let in as this member. */
  async newDevice(): Promise<Relative> {
    const path = familyPath(this.id, 'device-requests');
    return new Relative(this.url, await succeed(request(this.url, path, null, { member: this.member })));
  }

  /** Makes a table of Sixes, fills it with these members and then with bots, and starts it. */
  async play(others: readonly Relative[], setUp: NewFamilyTable = {}): Promise<Party> {
    const body = { game: 'sixes', players: 3, ...setUp };
    const { id, token } = await this.do('tables', body);
    const party = new Party(this.url, id, [token]);
    for (const other of others) party.tokens.push((await succeed(other.sit(id))).token);
    for (let seat = others.length + 1; seat < body.players; seat++) {
      await succeed(party.post('seats', 0, { bot: 'random' }));
    }
    await succeed(party.post('start', 0));
    return party;
  }

  watch(): { socket: WebSocket; closed: Promise<number>; family?: FamilySnapshot } {
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/${familyPath(this.id, 'live')}`);
    const line: ReturnType<Relative['watch']> = { socket, closed: new Promise((done) => socket.on('close', done)) };
    socket.on('open', () => socket.send(JSON.stringify({ token: this.token })));
    socket.on('message', (data: Buffer) => {
      const message: FamilyMessage = JSON.parse(data.toString());
      if (message.type === 'family') line.family = message;
    });
    return line;
  }
}

export async function found(url: string, body: Partial<NewFamily> = {}): Promise<Relative> {
  const asked = { name: 'The Okafors', founder: 'Ada', ...body };
  return new Relative(url, await succeed(request(url, 'api/families', null, asked)));
}

/** Ada, who organises, with Ben and Cy. */
export async function threeRelatives(url: string): Promise<[Relative, Relative, Relative]> {
  const ada = await found(url);
  return [ada, await ada.invite('Ben'), await ada.invite('Cy')];
}

/** A refusal's status and code. */
export const refusalIn = async (answer: Promise<Answer<unknown>>): Promise<string> => {
  const { status, body } = await answer;
  return `${status} ${body.error?.code}`;
};
