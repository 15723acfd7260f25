// The links between the pages of the manual.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const guidesIn = (folder: string): string[] =>
  readdirSync(join(folder, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => join(folder, 'docs', file));

const proseOf = (page: string): string => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them from headings. */
const anchorsOf = (page: string): string[] =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

export const linksOf = (page: string) =>
  [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));

export const brokenLinksOf = (page: string) =>
  linksOf(page).filter(({ file, anchor }) => !existsSync(file) || (anchor !== '' && !anchorsOf(file).includes(anchor)));
