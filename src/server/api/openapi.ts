import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { builtFile } from '../built-file.ts';
import { FAMILY_PATH } from '../families/api/family-route.ts';
import { ALL_ROUTES } from './all-routes.ts';
import { ERROR } from './answers.ts';
import { HELLO } from './requests.ts';
import { type Route, TABLE_PATH } from './routes.ts';

function jsonSchemaOf(schema: v.GenericSchema): object {
  const { $schema: _, ...rest } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    // The only custom check is for a plain object.
    overrideSchema: ({ valibotSchema }) => (valibotSchema.type === 'custom' ? { type: 'object' } : undefined),
  });
  return rest;
}

const content = (schema: v.GenericSchema, type = 'application/json'): object => ({
  [type]: { schema: jsonSchemaOf(schema) },
});
const PARAMETER = /:(\w+)/g;
const template = (path: string): string => path.replace(PARAMETER, '{$1}');
const inPath = (path: string): object[] =>
  [...path.matchAll(PARAMETER)].map(([, name]) => ({ name, in: 'path', required: true, schema: { type: 'string' } }));
const SECURITY = { needed: [{ seat: [] }], optional: [{ seat: [] }, {}], unused: [] };
const REFUSED = { $ref: '#/components/responses/refused' };

const inQuery = (query: Route['query']): object[] =>
  Object.entries(query?.entries ?? {}).map(([name, schema]) => ({ name, in: 'query', schema: jsonSchemaOf(schema) }));

const operationOf = ({ name, path, summary, token, query, body, answer, answerType }: Route): object => ({
  operationId: name,
  summary,
  security: SECURITY[token],
  ...(path.includes(':id') && { parameters: [...inPath(path), ...inQuery(query)] }),
  ...(body && { requestBody: { required: !v.is(body, {}), content: content(body) } }),
  responses: { 200: { description: 'Done', content: content(answer, answerType) }, '4XX': REFUSED, '5XX': REFUSED },
});

const plainGet = (operationId: string, summary: string, more: object = {}): object => ({
  get: { operationId, summary, security: [], responses: { 200: { description: 'Done' } }, ...more },
});

export function describeApi(): object {
  const { version } = JSON.parse(readFileSync(builtFile('../package.json'), 'utf8'));
  const routes: Record<string, object> = {};
  for (const route of ALL_ROUTES) {
    const path = template(route.path);
    routes[path] = { ...routes[path], [route.method.toLowerCase()]: operationOf(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Potluck', version, license: { name: 'MIT', identifier: 'MIT' } },
    // Relative to this document, so that it holds under a sub-path.
    servers: [{ url: '..' }],
    paths: {
      ...routes,
      [template(`${TABLE_PATH}/live`)]: plainGet('watch-table', 'A WebSocket that gets the table on every change', {
        description: 'Its first message is a `hello` (see the schemas). Moves and other commands may follow.',
        parameters: inPath(TABLE_PATH),
        responses: { 101: { description: 'The socket is open' }, '4XX': REFUSED },
      }),
      [template(`${FAMILY_PATH}/live`)]: plainGet('watch-family', 'A WebSocket that gets the family on every change', {
        description: "Its first message has a member's `token`.",
        parameters: inPath(FAMILY_PATH),
        responses: { 101: { description: 'The socket is open' }, '4XX': REFUSED },
      }),
      '/healthz': plainGet('health', 'Liveness'),
      '/readyz': plainGet('readiness', 'Whether moves can be stored', {
        responses: { 200: { description: 'They can' }, 503: { description: 'They cannot' } },
      }),
      '/metrics': plainGet('metrics', 'Prometheus text, unless the server keeps it closed'),
    },
    components: {
      securitySchemes: { seat: { type: 'http', scheme: 'bearer' } },
      schemas: { hello: jsonSchemaOf(HELLO) },
      responses: {
        refused: {
          description:
            '400 a bad body, 401 a bad token or passphrase, 403 not the host, 404 no such table, 409 a spent prompt or the wrong ' +
            'moment, 413 too large, 422 an illegal move, 429 too fast, 500 a damaged table, 503 or 507 not stored',
          content: content(ERROR),
        },
      },
    },
  };
}
