import { LIMITS } from './protocol.ts';

type Taken = readonly (string | undefined)[];

const BOT_NAMES = ['Basil', 'Clove', 'Ginger', 'Nutmeg', 'Olive', 'Pepper', 'Saffron', 'Thyme'];

/** There are as many names as a table has seats, so one is always free. */
export const botName = (taken: Taken): string => BOT_NAMES.find((name) => !taken.includes(name)) ?? BOT_NAMES[0];

/** A second Sam becomes "Sam 2". */
export function distinctName(name: string, taken: Taken): string {
  const stem = [...name].slice(0, LIMITS.nameLength - 2).join('');
  let distinct = name;
  for (let number = 2; taken.includes(distinct); number++) distinct = `${stem} ${number}`;
  return distinct;
}
