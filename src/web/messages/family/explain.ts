import type { Refusal } from '../../../core/refusal.ts';
import { t } from '../family-refusals/index.ts';
import { explainRefusal } from '../room-refusals/explain.ts';

export const explainFamilyRefusal = (refusal: Refusal): string =>
  Object.hasOwn(t, refusal.code) ? t[refusal.code as keyof typeof t] : explainRefusal(refusal);
