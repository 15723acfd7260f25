// An area's messages live in messages/AREA/: a file for each language, and an index.ts that calls `catalogue`.
// English is a plain object of strings and functions, and its type binds the rest: a missing message does not compile.
import { signal } from '@preact/signals';
import type { Language } from '../data/languages.ts';
import { language } from '../data/preferences.ts';

type Fetch<Messages> = () => Promise<{ readonly default: Messages }>;

type Translations<Messages> = { readonly [Other in Exclude<Language, 'en'>]: Fetch<Messages> };

const loading = new Set<Promise<unknown>>();

/**
 * An area's messages in the current language: `t.title`, `t.cards(3)`. A component that reads one is drawn again when the
 * language changes, so read them while drawing, not at the top of a module. Other languages are fetched when chosen.
 * A large area can have its English fetched too, which spares the others its weight. It has no words until `messagesLoaded`.
 */
export function catalogue<Messages extends object>(
  english: Fetch<Messages> | Messages,
  translations: Translations<NoInfer<Messages>>,
): Readonly<Messages> {
  const fetchEnglish = typeof english === 'function' ? (english as Fetch<Messages>) : undefined;
  const current = signal(fetchEnglish ? undefined : (english as Messages));
  language.subscribe((chosen) => {
    const fetchChosen = chosen === 'en' ? fetchEnglish : translations[chosen];
    if (!fetchChosen) {
      current.value = english as Messages;
      return;
    }
    const fetched = fetchChosen()
      // With no network, the words already shown are better than none.
      .catch(() => (current.peek() ? undefined : fetchEnglish?.()))
      .then((module) => {
        if (module && (language.peek() === chosen || !current.peek())) current.value = module.default;
      })
      .catch(() => {})
      .finally(() => loading.delete(fetched));
    loading.add(fetched);
  });
  return new Proxy(current.peek() ?? ({} as Messages), {
    get: (_, key) => (current.value as Messages)[key as keyof Messages],
  });
}

/** Waits for every catalogue made so far to be in the current language. */
export const messagesLoaded = (): Promise<unknown> => Promise.all(loading);
