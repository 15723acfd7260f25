// A client of the HTTP routes, written as a stranger would write one.
import type { TableSnapshot } from '../../room/protocol.ts';
import { type CreatedTable, type ErrorBody, type NewTable, tablePath } from '../../room/wire.ts';

export interface Answer<Body> {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Body & Partial<ErrorBody>;
}

/** A GET, or a POST if there is a body. `url` is the server's, with no last slash. */
export async function request<Body = object>(
  url: string,
  path: string,
  token?: string | null,
  body?: unknown,
): Promise<Answer<Body>> {
  const response = await fetch(`${url}/${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, body: (await response.json()) as Answer<Body>['body'] };
}

export async function succeed<Body>(answer: Promise<Answer<Body>>): Promise<Body> {
  const { status, body } = await answer;
  if (status !== 200) throw new Error(`${status}: ${JSON.stringify(body)}`);
  return body;
}

/** A table and its people's tokens, by seat, on one server. */
export class Party {
  readonly url: string;
  readonly id: string;
  readonly tokens: string[];

  constructor(url: string, id: string, tokens: string[]) {
    this.url = url;
    this.id = id;
    this.tokens = tokens;
  }

  /** The same party, through another server. */
  at(url: string): Party {
    return new Party(url, this.id, this.tokens);
  }

  get<Body = object>(part: string, seat: number | null = null): Promise<Answer<Body>> {
    return request(this.url, tablePath(this.id) + (part && `/${part}`), seat === null ? null : this.tokens[seat]);
  }

  post<Body = object>(part: string, seat: number | null, body: unknown = {}): Promise<Answer<Body>> {
    return request(this.url, `${tablePath(this.id)}/${part}`, seat === null ? null : this.tokens[seat], body);
  }

  look(seat: number | null = null): Promise<TableSnapshot> {
    return succeed(this.get<TableSnapshot>('', seat));
  }

  /** Answers the seat's prompt, with its first legal move unless given one. */
  async move(seat: number, move?: string): Promise<Answer<{ seq: number }>> {
    const { prompt, legal } = await this.look(seat);
    return this.post('moves', seat, { prompt, move: move ?? legal[0] });
  }

  /** Plays for whoever is to move. */
  async next(): Promise<Answer<{ seq: number }>> {
    return this.move((await this.look()).view?.toMove ?? 0);
  }
}

export interface PartyPlan extends Partial<NewTable> {
  /** They take the last seats. */
  readonly bots?: readonly string[];
  /** How many people sit down, if not enough to fill the table. */
  readonly people?: number;
}

export async function seatParty(url: string, { bots = [], people, ...table }: PartyPlan = {}): Promise<Party> {
  const body = { game: 'sixes', players: 3, name: 'Player 0', ...table };
  const { id, token } = await succeed(request<CreatedTable>(url, 'api/tables', null, body));
  const party = new Party(url, id, [token]);
  for (let seat = 1; seat < (people ?? body.players - bots.length); seat++) {
    party.tokens.push((await succeed(party.post<{ token: string }>('seats', null, { name: `Player ${seat}` }))).token);
  }
  for (const bot of bots) await succeed(party.post('seats', 0, { bot }));
  return party;
}

export async function startParty(url: string, plan?: PartyPlan): Promise<Party> {
  const party = await seatParty(url, plan);
  await succeed(party.post('start', 0));
  return party;
}

/** The server's metrics, by name and labels. */
export async function metricsOf(url: string): Promise<Record<string, number>> {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n').filter((line) => /^\w/.test(line));
  return Object.fromEntries(lines.map((line) => [line.replace(/ \S+$/, ''), Number(line.split(' ').at(-1))]));
}
