// The routes of the score pads that were started from a family.
import type { Route } from '../../api/routes.ts';
import { LARGEST_PAD } from '../../limits.ts';
import { keepPad, readPad } from '../pads.ts';
import { PAD, PAD_RECEIPT } from './answers.ts';
import { changeRoute, post, readRoute } from './family-route.ts';

export const PAD_ROUTES: readonly Route[] = [
  {
    ...changeRoute(
      { ...post('pads', 'Send a version of a score pad. Its game counts once it has ended'), answer: PAD_RECEIPT },
      (change, { pad, deleted = false }) => keepPad(change, pad, deleted),
    ),
    bodyLimit: LARGEST_PAD,
  },
  readRoute(
    { name: 'read-pad', part: '/pads/:key', summary: 'The latest version of a score pad', answer: PAD },
    ({ family }, { commands, params }) => readPad(commands.families.stored.store, family, params.key),
  ),
];
