import { FAMILY_ROUTES } from '../families/api/routes.ts';
import { PUSH_ROUTES } from '../push/routes.ts';
import { TELEVISION_ROUTES } from '../television/routes.ts';
import { ROUTES, type Route } from './routes.ts';

/** What the server and its OpenAPI description are built from. */
export const ALL_ROUTES: readonly Route[] = [...ROUTES, ...FAMILY_ROUTES, ...PUSH_ROUTES, ...TELEVISION_ROUTES];
