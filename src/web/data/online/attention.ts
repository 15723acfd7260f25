import { type ReadonlySignal, signal } from '@preact/signals';

/** A page that is left untouched for this long may be on a screen in an empty room. */
const UNTOUCHED_MS = 180_000;

const state = signal(false);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Whether someone is likely to be looking at this tab. */
export const looking: ReadonlySignal<boolean> = state;

function notice(): void {
  state.value = !document.hidden;
  clearTimeout(timer);
  timer = setTimeout(() => (state.value = false), UNTOUCHED_MS);
}

for (const event of ['visibilitychange', 'pointerdown', 'pointermove', 'keydown']) {
  document.addEventListener(event, notice, { capture: true, passive: true });
}
notice();
