// The process behind an `exec:` bot: a line in, a line out.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import { quote } from '../../core/refusal.ts';
import { causeOf } from '../failure.ts';

const LONGEST_ANSWER = 64 * 1024;
/** How much of a program's standard error is passed on for each question. */
const MOST_NOTES = 64 * 1024;
/** How long a program may take to leave, or to finish its last words. */
const GRACE_MS = 1000;
const WINDOWS = process.platform === 'win32';
export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** `what` continues "The bot …". */
export interface Fault {
  readonly code: 'bot-crashed' | 'bot-stalled' | 'bot-flooded' | 'bot-illegal';
  readonly what: string;
}

/** `ms` is null for a program's first answer, which waited for it to start, and for one that follows a result. */
export type Answer = { readonly line: string; readonly ms: number | null } | { readonly fault: Fault };

const howEnded = (status: number | null, signal: string | null): string =>
  signal ? `was ended by ${signal}` : `exited with status ${status}`;

/** What the promise gives, or `late` if it takes too long. */
const within = <Value>(ms: number, promise: Promise<Value>, late: Value): Promise<Value> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, late);
    promise.then(resolve).then(() => clearTimeout(timer));
  });

const running = new Set<Program>();

function leaveOn(signal: (typeof SIGNALS)[number]): void {
  // A command with a handler of its own leaves in its own way.
  if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
}

/** Programs have process groups of their own, which a signal to ours does not reach. */
function killWithUs(program: Program): void {
  running.add(program);
  if (process.listeners('SIGINT').includes(leaveOn as NodeJS.SignalsListener)) return;
  for (const signal of SIGNALS) process.on(signal, leaveOn);
  process.on('exit', () => {
    for (const each of running) each.kill();
  });
}

export class Program {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly seconds: number;
  /** Settles once the program has ended and all it wrote has been read. */
  private readonly closed: Promise<void>;
  /** How it ended, continuing "The bot …"; null for status 0. */
  private readonly exited: Promise<string | null>;
  private queue: Promise<unknown> = Promise.resolve();
  private asker: ((answer: string | Fault) => void) | null = null;
  private fault: Fault | null = null;
  private unread = '';
  private notesLeft = MOST_NOTES;
  private warm = false;
  private toldResults = false;
  private faultReported = false;

  /** `seconds` is the time allowed for each answer. */
  constructor(command: string, seconds: number) {
    this.seconds = seconds;
    killWithUs(this);
    this.child = spawn(command, { shell: true, detached: !WINDOWS, windowsHide: true });
    const { child } = this;
    this.closed = new Promise((resolve) => child.on('close', () => resolve()));
    this.exited = new Promise((resolve) =>
      child.on('exit', (status, signal) => resolve(status === 0 ? null : howEnded(status, signal))),
    );
    // A broken pipe means that the program has gone or is not listening, and both are noticed elsewhere.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text));
    child.stderr.on('data', (bytes: Buffer) => this.passOn(bytes));
    child.on('error', (error) => this.fail({ code: 'bot-crashed', what: `could not start: ${causeOf(error)}` }));
    child.on('exit', async (status, signal) => {
      await this.settle();
      this.fail({ code: 'bot-crashed', what: `${howEnded(status, signal)} before it answered` });
    });
  }

  /** Questions wait their turn. Those behind a fault are never answered, so that it is blamed on the right position. */
  ask(question: string): Promise<Answer> {
    const answer = this.queue.then(() => this.exchange(question));
    this.queue = answer.then((given) => {
      this.faultReported = 'fault' in given;
      return this.faultReported && new Promise(() => {});
    });
    return answer;
  }

  /** Sends a line that needs no answer. No question may be open. */
  tellResult(line: string): void {
    this.toldResults = true;
    this.warm = false;
    this.notesLeft = MOST_NOTES;
    this.child.stdin.write(`${line}\n`);
  }

  /**
   * Ends the program's input, gives it a moment to leave, and ends whatever it started. One that was told results has
   * as long as for an answer. If it did not then leave properly, this says why, continuing "The bot …".
   */
  async stop(): Promise<string | null> {
    this.child.stdin.end();
    if (this.asker) this.kill();
    const trouble = this.toldResults && !this.asker && !this.faultReported ? await this.waitToSave() : null;
    await this.settle();
    this.kill();
    for (const stream of this.child.stdio) stream?.destroy();
    return trouble;
  }

  kill(): void {
    const { pid, exitCode } = this.child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (!WINDOWS) process.kill(-pid, 'SIGKILL');
      // Windows soon gives the id of a process that has ended to another.
      else if (exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' });
    } catch {
      // Nothing of it was left.
    }
  }

  private async exchange(question: string): Promise<Answer> {
    if (this.fault) return { fault: this.fault };
    this.notesLeft = MOST_NOTES;
    const what = `gave no answer in ${this.seconds} s. It must end each answer with a newline and flush it; --timeout allows longer`;
    const timer = setTimeout(() => this.fail({ code: 'bot-stalled', what }), this.seconds * 1000);
    const began = performance.now();
    const line = await new Promise<string | Fault>((resolve) => {
      this.asker = resolve;
      this.child.stdin.write(`${question}\n`);
    });
    clearTimeout(timer);
    if (typeof line !== 'string') return { fault: line };
    const ms = this.warm ? performance.now() - began : null;
    this.warm = true;
    return { line, ms };
  }

  private hear(text: string): void {
    this.unread += text;
    while (!this.fault) {
      const end = this.unread.indexOf('\n');
      if (end < 0 || end > LONGEST_ANSWER) break;
      const line = this.unread.slice(0, end).trim();
      this.unread = this.unread.slice(end + 1);
      if (this.asker) this.tell(line);
      else {
        const what = `wrote ${quote(line)} without being asked. Anything but its answers belongs on standard error`;
        this.fail({ code: 'bot-flooded', what });
      }
    }
    if (this.fault) this.unread = '';
    if (this.unread.length > LONGEST_ANSWER) this.fail({ code: 'bot-flooded', what: 'wrote a line of over 64 kB' });
  }

  private passOn(bytes: Buffer): void {
    if (this.notesLeft > 0) process.stderr.write(bytes.subarray(0, this.notesLeft));
    this.notesLeft -= bytes.length;
  }

  private tell(answer: string | Fault): void {
    this.asker?.(answer);
    this.asker = null;
  }

  private fail(fault: Fault): void {
    this.fault ??= fault;
    // A program that has been told to stop may say goodbye.
    if (!this.child.stdin.writableEnded) this.kill();
    this.tell(this.fault);
  }

  private async waitToSave(): Promise<string | null> {
    // It has been killed for answering a result.
    if (this.fault?.code === 'bot-flooded') return this.fault.what;
    const late = `was still running ${this.seconds} s after its last result; --timeout allows longer`;
    return within(this.seconds * 1000, this.exited, late);
  }

  /** Something that the program started may hold its pipes open, so the wait is bounded. */
  private settle(): Promise<void> {
    return within(GRACE_MS, this.closed, undefined);
  }
}
