import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';

const REPEAT_MS = 3_600_000;
const PROXY_HEADERS = ['x-forwarded-for', 'x-forwarded-host', 'x-forwarded-proto', 'x-real-ip', 'forwarded', 'via'];
const HINT =
  'Requests seem to come through a proxy, so all its visitors share the limits of one address. ' +
  'If it is yours, have it send X-Forwarded-For and name it with --trust-proxy, as in "--trust-proxy loopback"';

export const cameThroughProxy = ({ headers }: FastifyRequest): boolean => PROXY_HEADERS.some((name) => name in headers);

/** Tells the host, once an hour at most, of a proxy whose visitors cannot be told apart. */
export function hintAtProxies(app: FastifyInstance, { clock, log }: Context): void {
  let quietUntil = 0;
  app.addHook('onRequest', (request, _reply, done) => {
    // `ips` has the socket's address, and then each that a trusted proxy has given.
    const isHidden = cameThroughProxy(request) && (request.ips?.length ?? 1) === 1;
    if (isHidden && clock.now() >= quietUntil) {
      quietUntil = clock.now() + REPEAT_MS;
      log.warn(HINT);
    }
    done();
  });
}
