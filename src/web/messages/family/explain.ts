import type { Refusal } from '../../../core/refusal.ts';
import { explainRefusal } from '../room-refusals/explain.ts';
import { t } from './index.ts';

export const explainFamilyRefusal = (refusal: Refusal): string =>
  Object.hasOwn(t.refusals, refusal.code)
    ? t.refusals[refusal.code as keyof typeof t.refusals]
    : explainRefusal(refusal);
