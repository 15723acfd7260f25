import { catalogue } from '../i18n.ts';
import en from './en.ts';

export const t = catalogue(en, {
  es: () => import('./es.ts'),
  so: () => import('./so.ts'),
  kk: () => import('./kk.ts'),
});
