import type { FastifyInstance } from 'fastify';
import { isLoopback, REACH_PATH, type Reach } from '../../room/reach.ts';
import { cameThroughProxy } from '../api/proxy-hint.ts';

/** Lets the lobby give a link that works elsewhere. Nobody else is told of the computer's addresses. */
export function tellOwnComputer(app: FastifyInstance, reachAt: (port: number) => Reach): void {
  app.get(`/${REACH_PATH}`, (request, reply) => {
    const { remoteAddress = '', localPort = 0 } = request.socket;
    const isHere = isLoopback(remoteAddress) && isLoopback(request.hostname) && !cameThroughProxy(request);
    reply.header('cache-control', 'no-store');
    return isHere ? reachAt(localPort) : ({ address: null, command: null } satisfies Reach);
  });
}
