// Answers a browser at an address that has no route.
import type { FastifyReply, FastifyRequest } from 'fastify';
import { familyAddressIn } from '../../family/links.ts';
import { SHORT_ADDRESS } from '../../family/television.ts';
import { tableAddressIn } from '../../room/table-links.ts';
import { notFoundPage } from './not-found-page.ts';

/** Relative unless the host has named it, so that it stays under a sub-path which a proxy has taken off. */
function homeFrom(path: string, publicUrl: URL | null): string {
  if (publicUrl) return publicUrl.pathname.replace(/\/*$/, '/');
  return `./${'../'.repeat(Math.max(0, path.split('/').length - 2))}`;
}

/**
 * Sends a damaged link on to its table or family, and a television to its screen, and gives a browser a page for anything
 * else. False if it has sent nothing, because a program is asking. The address may hold a token, so it must not be logged.
 */
export function answerBrowser(request: FastifyRequest, reply: FastifyReply, publicUrl: URL | null): boolean {
  const { method, url, headers } = request;
  const [path] = url.split('?');
  if ((method !== 'GET' && method !== 'HEAD') || /^\/api(\/|$)/.test(path)) return false;
  const home = homeFrom(path, publicUrl);
  const address = tableAddressIn(url) ?? familyAddressIn(url);
  reply.header('cache-control', 'no-store');
  if (address) reply.redirect(home + address);
  else if (path.toLowerCase().replace(/\/$/, '') === `/${SHORT_ADDRESS}`) reply.redirect(`${home}#/${SHORT_ADDRESS}`);
  else if (headers.accept?.includes('text/html'))
    reply.code(404).type('text/html; charset=utf-8').send(notFoundPage(home, headers['accept-language']));
  else return false;
  return true;
}
