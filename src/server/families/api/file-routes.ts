// The routes that take a family out as a file, and in again.
import { Readable } from 'node:stream';
import * as v from 'valibot';
import { isObject } from '../../../core/is-object.ts';
import { FILE_LIMITS, IMPORTS_PATH } from '../../../family/file/format.ts';
import { requireToken } from '../../api/bearer.ts';
import { command, count, described, passphrase, readBody } from '../../api/requests.ts';
import type { Route } from '../../api/routes.ts';
import { exportFamily } from '../file/export.ts';
import { importPiece, startImport } from '../file/imports.ts';
import { MEMBERSHIP } from './answers.ts';
import { FAMILY_PATH, readRoute } from './family-route.ts';

const NEW_IMPORT = command({
  family: described(v.custom<object>(isObject, 'must be an object'), 'An exported file, without its `games`'),
  games: described(count, 'How many games will follow'),
  member: described(v.string(), 'The id of the member whom the importer becomes'),
  passphrase,
});
const PIECE = v.strictObject({
  from: described(count, 'How many games come before these'),
  games: described(v.array(v.unknown()), `At most ${FILE_LIMITS.pieceGames} of the file's games, in its order`),
});
const PROGRESS = v.object({ received: described(count, 'The family exists once this is all its games') });

export const FILE_ROUTES: readonly Route[] = [
  {
    ...readRoute(
      { name: 'export-family', part: '/export', summary: 'The family as one file', answer: v.looseObject({}) },
      async ({ family }, { commands, caller }) => {
        commands.limits.spend('tablesPerMinute', caller);
        return Readable.from(exportFamily(commands.families.stored.store, family), { objectMode: false });
      },
    ),
    answerType: 'application/json; charset=utf-8',
  },
  {
    name: 'start-import',
    method: 'POST',
    path: `/${IMPORTS_PATH}`,
    summary: "Start to import a family's file. The importer becomes one of its members, and its organiser",
    token: 'unused',
    body: NEW_IMPORT,
    bodyLimit: FILE_LIMITS.largestPart,
    answer: v.object({ ...MEMBERSHIP.entries, ...PROGRESS.entries }),
    handle({ commands, caller, body }) {
      const asked = readBody(NEW_IMPORT, body);
      commands.passphrase.require(caller, asked.passphrase);
      commands.limits.spend('tablesPerMinute', caller);
      return startImport(commands.families.stored, asked);
    },
  },
  {
    name: 'import-games',
    method: 'POST',
    path: `${FAMILY_PATH}/import`,
    summary: "Send an import's next games. It is safe to send them again",
    token: 'needed',
    body: PIECE,
    bodyLimit: FILE_LIMITS.largestPart,
    answer: PROGRESS,
    handle({ commands, caller, id, authorization, body }) {
      commands.limits.spend('movesPerMinute', caller);
      return importPiece(commands.families.stored, id, requireToken(authorization), readBody(PIECE, body));
    },
  },
];
