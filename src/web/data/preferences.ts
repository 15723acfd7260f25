import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { isObject } from '../../core/is-object.ts';
import { type Ask, PACES, type Pace } from '../../room/protocol.ts';
import { chooseLanguage, LANGUAGES, type Language } from './languages.ts';
import { storedSignal } from './storage.ts';

/** The ways of being asked that outlast a round. */
export const LASTING_ASKS = ['if-needed', 'if-useful', 'always'] as const satisfies readonly Ask[];

export interface Preferences {
  /** `auto` follows the browser, here and below. */
  readonly language: Language | 'auto';
  readonly theme: 'auto' | 'light' | 'dark';
  readonly motion: 'auto' | 'full' | 'reduced';
  readonly fourColour: boolean;
  readonly largePrint: boolean;
  readonly spanishSuits: boolean;
  readonly sound: boolean;
  readonly vibration: boolean;
  /** Of bots, in games on this device. */
  readonly pace: Pace;
  /** For the seats that have not chosen at their table. */
  readonly ask: (typeof LASTING_ASKS)[number];
  readonly askExplained: boolean;
  /** Empty until one is typed. */
  readonly name: string;
}

export const DEFAULTS: Preferences = {
  language: 'auto',
  theme: 'auto',
  motion: 'auto',
  fourColour: false,
  largePrint: false,
  spanishSuits: false,
  sound: true,
  vibration: true,
  pace: 'relaxed',
  ask: 'if-needed',
  askExplained: false,
  name: '',
};

const CHOICES: Partial<Record<string, readonly unknown[]>> = {
  language: Object.keys(LANGUAGES),
  theme: ['light', 'dark'],
  motion: ['full', 'reduced'],
  pace: PACES,
  ask: LASTING_ASKS,
};

/** A bad value falls back to its default, and the others are kept. */
function read(data: unknown): Preferences {
  const saved = isObject(data) ? data : {};
  const entries = Object.entries(DEFAULTS).map(([key, usual]) => {
    const fits = CHOICES[key]?.includes(saved[key]) ?? typeof saved[key] === typeof usual;
    return [key, fits ? saved[key] : usual];
  });
  return Object.fromEntries(entries);
}

const stored = storedSignal('preferences', { version: 1, read }, DEFAULTS);

export const preferences: ReadonlySignal<Preferences> = stored;

export function prefer(change: Partial<Preferences>): void {
  stored.value = { ...stored.peek(), ...change };
}

function media(query: string): ReadonlySignal<boolean> {
  const list = globalThis.matchMedia?.(query);
  const matches = signal(list?.matches ?? false);
  list?.addEventListener('change', (event) => {
    matches.value = event.matches;
  });
  return matches;
}

const systemIsDark = media('(prefers-color-scheme: dark)');
const systemReducesMotion = media('(prefers-reduced-motion: reduce)');

// The preferences that can be `auto`, resolved.

export const language = computed((): Language => {
  const chosen = stored.value.language;
  return chosen === 'auto' ? chooseLanguage(globalThis.navigator?.languages ?? []) : chosen;
});

export const theme = computed((): 'light' | 'dark' => {
  const chosen = stored.value.theme;
  if (chosen !== 'auto') return chosen;
  return systemIsDark.value ? 'dark' : 'light';
});

export const reducedMotion = computed((): boolean => {
  const chosen = stored.value.motion;
  return chosen === 'auto' ? systemReducesMotion.value : chosen === 'reduced';
});
