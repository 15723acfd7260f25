import { LIMITS } from './protocol.ts';

type Taken = readonly (string | undefined)[];

const BOT_NAMES = ['Basil', 'Clove', 'Ginger', 'Nutmeg', 'Olive', 'Pepper', 'Saffron', 'Thyme'];

/** There are as many names as a table has seats, so one is always free. */
export const botName = (taken: Taken): string => BOT_NAMES.find((name) => !taken.includes(name)) ?? BOT_NAMES[0];

/** A second Sam becomes "Sam 2", in any letter case. */
export function distinctName(name: string, taken: Taken): string {
  const stem = [...name].slice(0, LIMITS.nameLength - 2).join('');
  const known = taken.map((other) => other?.toLowerCase());
  let distinct = name;
  for (let number = 2; known.includes(distinct.toLowerCase()); number++) distinct = `${stem} ${number}`;
  return distinct;
}
