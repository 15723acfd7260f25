// Finds where text stops being JSON, and why. JavaScript engines each word it differently, and often give no place.
import { type Refusal, refusal } from './refusal.ts';

interface Fault {
  readonly position: number;
  readonly cause: string;
}

type Expected = 'value' | 'name' | 'colon' | 'comma' | 'nothing';

const SPACE = /[ \t\r\n]*/y;
const WORD = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const PLAIN_TEXT = /[ !#-[\]-\uFFFF]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** Where a match at `from` ends; `from` itself if there is none. */
function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}

function skipString(text: string, start: number): number | Fault {
  for (let at = start + 1; ; ) {
    at = skip(PLAIN_TEXT, text, at);
    if (text[at] === '"') return at + 1;
    const next = skip(ESCAPE, text, at);
    if (next > at) at = next;
    else if (text[at] === '\\') return { position: at, cause: 'a backslash in text must be doubled' };
    else if (text[at] === '\t') return { position: at, cause: 'text in quotes cannot hold a tab' };
    else return { position: at, cause: 'a closing quote is missing' };
  }
}

const MISSING: Record<Expected, string> = {
  value: 'a value is missing, or text lacks its double quotes',
  name: 'a name in double quotes is missing',
  colon: 'a colon is missing',
  comma: 'a comma or a closing bracket is missing',
  nothing: 'there is more after the end',
};

function causeAt(letter: string, expected: Expected, afterComma: boolean): string {
  if (letter === '/' || letter === '#') return 'comments are not allowed';
  if (letter === '`') return 'the ``` lines around it must go';
  if (/['‘’“”„«]/.test(letter)) return 'text needs straight double quotes (")';
  if (/\s/.test(letter)) return 'an unusual kind of space is not allowed';
  if (afterComma && /[\]}]/.test(letter)) return 'no comma may come before a closing bracket';
  return MISSING[expected];
}

function firstFault(text: string): Fault {
  const closers: string[] = [];
  const afterValue = (): Expected => (closers.length > 0 ? 'comma' : 'nothing');
  let expected: Expected = 'value';
  let previous = '';
  for (let at = skip(SPACE, text, 0); at < text.length; at = skip(SPACE, text, at)) {
    const letter = text[at];
    let end: number | Fault = at + 1;
    if (letter === closers.at(-1) && (expected === 'comma' || previous === '[' || previous === '{')) {
      closers.pop();
      expected = afterValue();
    } else if (expected === 'comma' && letter === ',') expected = closers.at(-1) === '}' ? 'name' : 'value';
    else if (expected === 'colon' && letter === ':') expected = 'value';
    else if (expected === 'value' && (letter === '[' || letter === '{')) {
      closers.push(letter === '[' ? ']' : '}');
      expected = letter === '[' ? 'value' : 'name';
    } else if ((expected === 'value' || expected === 'name') && letter === '"') {
      end = skipString(text, at);
      expected = expected === 'name' ? 'colon' : afterValue();
    } else {
      end = expected === 'value' ? skip(WORD, text, at) : at;
      if (end === at) return { position: at, cause: causeAt(letter, expected, previous === ',') };
      expected = afterValue();
    }
    if (typeof end !== 'number') return end;
    previous = letter;
    at = end;
  }
  return { position: text.length, cause: MISSING[expected] };
}

/** For text that `JSON.parse` has refused. Its details have the `line` and `column`, unless the text stops too soon. */
export function jsonRefusal(text: string): Refusal {
  const { position, cause } = firstFault(text);
  if (position >= text.trimEnd().length) return refusal('bad-json', 'This is not valid JSON: it stops too soon');
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < position; end = text.indexOf('\n', end + 1)) {
    line++;
    lineStart = end + 1;
  }
  const column = position - lineStart + 1;
  return refusal('bad-json', `This is not valid JSON: at line ${line}, column ${column}, ${cause}`, { line, column });
}
