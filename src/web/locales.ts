import { language } from './preferences.ts';

/** For dates and numbers: the page's language as the browser's region writes it, then whatever the browser has. */
export const locales = (): string[] => [
  ...navigator.languages.filter((tag) => tag.toLowerCase().split('-')[0] === language.value),
  language.value,
  ...navigator.languages,
];
