import { catalogue } from '../i18n.ts';

export const t = catalogue(() => import('./en.ts'), {
  es: () => import('./es.ts'),
  so: () => import('./so.ts'),
  kk: () => import('./kk.ts'),
});
