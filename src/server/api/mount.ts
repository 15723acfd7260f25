// Puts the routes and the socket on a web server.

import websocket, { type WebSocket } from '@fastify/websocket';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { quote } from '../../core/refusal.ts';
import { FAMILY_PATH } from '../families/api/family-route.ts';
import { FamilySession } from '../families/api/session.ts';
import { LARGEST_MESSAGE } from '../limits.ts';
import { answerBrowser } from '../links/unknown-address.ts';
import { noSuchTable, refused, tooLarge } from '../refusals.ts';
import { ALL_ROUTES } from './all-routes.ts';
import type { CommandHandler } from './command-handler.ts';
import { describeApi } from './openapi.ts';
import { requireOwnOrigin } from './origin.ts';
import { callerOf } from './rate-limits.ts';
import { TABLE_PATH } from './routes.ts';
import { Session } from './session.ts';

type TableRequest = FastifyRequest<{ Params: { id: string } }>;

const SOCKETS = [
  [TABLE_PATH, Session],
  [FAMILY_PATH, FamilySession],
] as const;

/** Turns Fastify's own errors about a request into refusals. */
function asRefusal(error: unknown, bodyLimit?: number): unknown {
  const { statusCode = 500, code } = error as FastifyError;
  if (statusCode === 413) return tooLarge(bodyLimit);
  return statusCode < 500 ? refused('bad-request', `This request cannot be read (${code})`) : error;
}

export function sendError(
  commands: CommandHandler,
  cause: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { status, error } = commands.reject(
    asRefusal(cause, request.routeOptions?.bodyLimit),
    request.routeOptions?.url?.endsWith('/moves'),
  );
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 429 || status === 503) reply.header('retry-after', error.details.seconds ?? 1);
  reply.code(status).send({ error });
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** Reads a body as JSON whatever type it claims to be, since `curl -d` calls it a form. It may be empty. */
async function parseBody(_request: FastifyRequest, bytes: Buffer): Promise<unknown> {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(UTF8.decode(bytes));
  } catch (error) {
    throw refused('bad-request', `The body is not valid JSON in UTF-8 (${(error as Error).message})`);
  }
}

export async function mountApi(app: FastifyInstance, commands: CommandHandler, publicUrl: URL | null): Promise<void> {
  const { metrics, log } = commands.context;
  /** Each with its table's or family's id. */
  const sessions = new Map<Session | FamilySession, string>();
  commands.rooms.onMissing = (missing) => {
    for (const [session, id] of sessions) if (id === missing) session.end(noSuchTable());
  };
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, parseBody);
  app.setErrorHandler((error, request, reply) => sendError(commands, error, request, reply));
  app.setNotFoundHandler((request, reply) => {
    if (answerBrowser(request, reply, publicUrl)) return;
    const { method, url } = request;
    // The table's id is left out, since a long quotation is cut short and would lose the mistaken part.
    const path = url.split('?')[0].replace(/(?<=\/(?:tables|families)\/)[^/]+/, 'ID');
    throw refused('not-found', `There is no ${method} ${quote(path)} here`);
  });
  await app.register(websocket, {
    // A message somewhat over the limit gets a refusal. One far over it closes the socket before it is read.
    options: { maxPayload: 4 * LARGEST_MESSAGE, clientTracking: false },
    // A socket that sends a broken frame is already closing, and is no fault of the server's to log.
    errorHandler: () => {},
    preClose: async () => {
      for (const session of sessions.keys()) session.stop();
    },
  });

  function track(socket: WebSocket, session: Session | FamilySession, id: string): void {
    metrics.sockets.set(sessions.set(session, id).size);
    socket.on('close', () => {
      sessions.delete(session);
      metrics.sockets.set(sessions.size);
    });
  }

  async function onRequest(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    reply.header('cache-control', 'no-store');
    try {
      requireOwnOrigin(request.headers, publicUrl);
    } catch (error) {
      log.info({ origin: quote(request.headers.origin), host: quote(request.headers.host) }, 'Origin refused');
      throw error;
    }
    commands.limits.spend('requestsPerMinute', callerOf(request.ip ?? ''));
  }

  for (const { method, path, bodyLimit, answerType, handle } of ALL_ROUTES) {
    const handler = ({ ip, params, headers: { authorization }, query, body = {} }: TableRequest): Promise<unknown> =>
      handle({ commands, caller: callerOf(ip ?? ''), id: params.id, params, authorization, query, body });
    const typed = async (request: TableRequest, reply: FastifyReply): Promise<FastifyReply> => {
      const answer = await handler(request);
      return reply.type(answerType as string).send(answer);
    };
    app.route({ method, url: path, bodyLimit, onRequest, handler: answerType ? typed : handler });
  }
  for (const [path, Kind] of SOCKETS)
    app.route({
      method: 'GET',
      url: `${path}/live`,
      onRequest,
      handler() {
        throw refused('bad-request', 'This is a WebSocket. A proxy must pass the Upgrade and Connection headers on');
      },
      wsHandler(socket, request) {
        const { raw, ip, params } = request as TableRequest;
        const session = new Kind(socket, raw.socket, commands, callerOf(ip ?? ''), params.id);
        track(socket, session, params.id);
      },
    });
  let description: object | undefined;
  app.get('/api/openapi.json', async () => (description ??= describeApi()));
}
