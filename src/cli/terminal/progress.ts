const BAR = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

export interface Progress {
  /** `done` is a share, from 0 to 1. `note` is called only when the bar is drawn. */
  show(done: number, note: () => string): void;
  clear(): void;
}

const timeLeft = (seconds: number): string =>
  `${seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`} left`;

/** A bar on standard error, if that is a terminal. */
export function progressBar(): Progress {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return { show() {}, clear() {} };
  const began = performance.now();
  let drawn = Number.NEGATIVE_INFINITY;
  const show = (done: number, note: () => string): void => {
    const now = performance.now();
    if (now - drawn < REDRAW_MS) return;
    drawn = now;
    const bar = '█'.repeat(Math.floor(done * BAR)).padEnd(BAR, '░');
    const left = done > 0 && timeLeft((((now - began) / 1000) * (1 - done)) / done);
    const line = [bar, note(), left].filter(Boolean).join('  ');
    // A line that wrapped could not be drawn over.
    stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  };
  return { show, clear: () => void stderr.write(CLEAR_LINE) };
}
