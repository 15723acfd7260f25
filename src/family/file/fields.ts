// What the readers of a family's head and of its games share.
import * as v from 'valibot';
import { isObject } from '../../core/is-object.ts';
import { quote } from '../../core/refusal.ts';
import { fileFault } from './format.ts';

export const anyObject = v.custom<object>(isObject);
export const wholeUpTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
export const memberId = v.pipe(v.string(), v.regex(/^m[\da-z]{11}$/));
/** Years have four digits in the standings' addresses. */
export const moment = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0)));

/** Throws `Refused`, naming the first field at fault. Fields that the schema lacks are dropped. */
export function readFields<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null) throw fileFault(`It must be a JSON object, not ${quote(value)}`);
  if (issue.type === 'max_length') throw fileFault(`${quote(field)} is longer than ${issue.requirement}`);
  throw fileFault(`${quote(field)} ${issue.input === undefined ? 'is missing' : `cannot be ${quote(issue.input)}`}`);
}
