import * as v from 'valibot';
import { storedTexts } from '../../data/storage-dump.ts';
import type { Saved } from './merge-rule.ts';
import { ruleFor } from './merge-rules.ts';

const SAVED = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

/** Undefined if the value is damaged, or in a format that is newer than its rule knows. */
export function readValue(key: string, value: unknown): Saved | undefined {
  try {
    const saved = v.parse(SAVED, typeof value === 'string' ? JSON.parse(value) : value);
    ruleFor(key).check?.(saved, key);
    return saved;
  } catch {
    return undefined;
  }
}

/** This browser's values, and the text of those that cannot be read. */
export function ownValues(): { values: Map<string, Saved>; damaged: Map<string, string> } {
  const [values, damaged] = [new Map<string, Saved>(), new Map<string, string>()];
  for (const [key, text] of storedTexts()) {
    const saved = readValue(key, text);
    if (saved) values.set(key, saved);
    else damaged.set(key, text);
  }
  return { values, damaged };
}

/** Without what is bound to one device. */
export function sharedPart(values: ReadonlyMap<string, Saved>): Map<string, Saved> {
  const shared = new Map<string, Saved>();
  for (const [key, saved] of values) {
    const { share = (data: unknown) => data } = ruleFor(key);
    const data = share(saved.data);
    if (data !== undefined) shared.set(key, { ...saved, data });
  }
  return shared;
}
