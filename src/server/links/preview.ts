// What a chat app shows for a shared link. A table's id is after the #, so every link gets the same preview.
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { GAMES } from '../../games/index.ts';
import { escapeHtml } from './html.ts';

const TITLES = new Intl.ListFormat('en-GB').format(Object.values(GAMES).map(({ title }) => title));

/** Each proxy on the way may add a value. The first is the visitor's. */
const firstOf = (header: string | string[] = ''): string => String(header).split(',')[0].trim();

/** The headers are not checked, since whoever sends a false one spoils only their own preview. */
function siteAskedFor({ headers }: FastifyRequest): URL | null {
  const protocol = firstOf(headers['x-forwarded-proto']) === 'https' ? 'https' : 'http';
  const address = `${protocol}://${firstOf(headers['x-forwarded-host']) || (headers.host ?? '')}`;
  return URL.canParse(address) ? new URL(new URL(address).origin) : null;
}

/** There is no `og:url`, since some apps would open that in place of the link, without its table. */
function tagsFor(site: URL | null): string {
  const tags = {
    type: 'website',
    title: 'Potluck: come and play cards',
    description: `${TITLES} with your family. No accounts, no ads, nothing to install.`,
    ...(site && {
      image: `${site.origin}${site.pathname.replace(/\/+$/, '')}/preview.png`,
      'image:width': '1200',
      'image:height': '630',
      'image:alt': 'A red pot with two playing cards in it',
    }),
  };
  const lines = Object.entries(tags).map(
    ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
  );
  return [...lines, '<meta name="twitter:card" content="summary_large_image" />'].join('\n');
}

/** A page without this knows that it is on a static host. */
export const SERVER_MARK = '<meta name="potluck-server" content="yes" />';

/** Adds the server's mark to the page as it is sent, and Open Graph tags, whose picture's address must be absolute. */
export function previewLinks(app: FastifyInstance, publicUrl: URL | null): void {
  app.addHook('onSend', (request, reply, payload, done) => {
    const isPage = payload instanceof Readable && String(reply.getHeader('content-type')).startsWith('text/html');
    if (!isPage) return done();
    const tags = `${SERVER_MARK}\n${tagsFor(publicUrl ?? siteAskedFor(request))}\n`;
    reply.header('content-length', Number(reply.getHeader('content-length')) + Buffer.byteLength(tags));
    text(payload).then(
      (html) =>
        done(
          null,
          html.replace('</head>', (end) => tags + end),
        ),
      done,
    );
  });
}
