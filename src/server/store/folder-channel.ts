// Notices between the servers of one folder. Each keeps a file there, to which it adds lines of JSON and from which the
// others read on. So they need no lock and no flush, and a lone server writes nothing.
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { appendFile, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel, Notice } from './store.ts';

/** The server's id, and how many files it has filled before. */
const FILE_NAME = /^server-[0-9a-f]{12}-\d{8}\.notices$/;
const LARGEST_FILE = 1024 * 1024;
const POLL_MS = 100;
const POLL_WHILE_SHARING_MS = 10;
/** How long a starting server waits for the others to see it and list their topics. */
const WAIT_FOR_LISTS_MS = 250;
/** A file that has not grown for this long is deleted: its server has stopped, or has started another file. */
const SILENCE_MS = 10_000;
const LIST_EVERY_MS = SILENCE_MS / 5;

/** `list` gives all the topics that the server follows. */
type Line = readonly ['notice', ...Notice] | readonly ['list' | 'follow' | 'unfollow', topics: readonly string[]];

const serverOf = (file: string): string => file.slice(0, file.lastIndexOf('-') + 1);

/** Notices are allowed to be lost, so a full disk or a vanished file is ignored. */
const ignore = (): void => {};

/** The whole lines of a file from an offset, and the offset after them. */
async function readLines(file: string, offset: number): Promise<{ lines: string[]; end: number }> {
  const handle = await open(file);
  try {
    const { size } = await handle.stat();
    if (size <= offset) return { lines: [], end: size };
    const { buffer } = await handle.read({ buffer: Buffer.alloc(size - offset), position: offset });
    const length = buffer.lastIndexOf('\n') + 1;
    return { lines: buffer.toString('utf8', 0, length).split('\n').filter(Boolean), end: offset + length };
  } finally {
    await handle.close();
  }
}

export class FolderChannel implements Channel {
  private readonly folder: string;
  private readonly ownPrefix = `server-${randomBytes(6).toString('hex')}-`;
  private readonly others = new Map<string, { offset: number; grewAt: number }>();
  private readonly followed = new Set<string>();
  /** By server. */
  private readonly followedBy = new Map<string, Set<string>>();
  private readonly closing = new AbortController();
  private written = 0;
  private listedAt = 0;
  private hear: (...notice: Notice) => void = ignore;
  private lastLook = Promise.resolve();
  private lastWrite = Promise.resolve();
  private listening: Promise<void> | undefined;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** A server makes its file before it serves, so it is seen here before it can write to the store. */
  hasCompany(): boolean {
    return this.files().some((name) => !name.startsWith(this.ownPrefix));
  }

  async listen(hear: (...notice: Notice) => void): Promise<void> {
    // What was written before this server started is out of date, and its writer may be dead.
    for (const name of this.files()) await this.readOn(name).catch(ignore);
    this.followedBy.clear();
    await this.write('');
    await this.look();
    this.hear = hear;
    this.listening = this.keepLooking();
    if (this.others.size > 0) await sleep(WAIT_FOR_LISTS_MS);
  }

  follow(topics: readonly string[]): Promise<void> {
    for (const topic of topics) this.followed.add(topic);
    return this.say([['follow', topics]]);
  }

  unfollow(topics: readonly string[]): Promise<void> {
    for (const topic of topics) this.followed.delete(topic);
    return this.say([['unfollow', topics]]);
  }

  async countOthers(topics: readonly string[]): Promise<number[]> {
    await this.look();
    return topics.map((topic) => this.othersOn(topic));
  }

  send(notices: readonly Notice[]): Promise<void> {
    return this.say(notices.map((notice) => ['notice', ...notice]));
  }

  /** While other servers run, the file is left in place so that they can read it to its end. */
  async close(): Promise<void> {
    const unlisted = this.unfollow([...this.followed]);
    this.closing.abort();
    if (!this.listening) return;
    await Promise.all([unlisted, this.listening, this.lastLook]);
    if (!this.hasCompany()) await Promise.all(this.files().map((name) => this.remove(name)));
  }

  private othersOn(topic: string): number {
    return [...this.followedBy.values()].filter((topics) => topics.has(topic)).length;
  }

  private get ownFile(): string {
    return `${this.ownPrefix}${`${Math.floor(this.written / LARGEST_FILE)}`.padStart(8, '0')}.notices`;
  }

  private files(): string[] {
    try {
      return readdirSync(this.folder).filter((name) => FILE_NAME.test(name));
    } catch {
      return [];
    }
  }

  private remove(name: string): Promise<void> {
    return rm(join(this.folder, name)).catch(ignore);
  }

  /** Goes by the last look at the folder. A server that has come since is sent the list when it is seen. */
  private async say(lines: readonly Line[]): Promise<void> {
    if (this.closing.signal.aborted || this.others.size === 0) return;
    await this.write(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  }

  private write(text: string): Promise<void> {
    const file = join(this.folder, this.ownFile);
    this.written += text.length;
    this.lastWrite = this.lastWrite.then(() => appendFile(file, text, { mode: 0o600 })).catch(ignore);
    return this.lastWrite;
  }

  private async keepLooking(): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      await this.look();
      const sharing = this.others.size > 0 && [...this.followed].some((topic) => this.othersOn(topic) > 0);
      await sleep(sharing ? POLL_WHILE_SHARING_MS : POLL_MS, undefined, { signal }).catch(ignore);
    }
  }

  /** One look at a time, so that no line is read twice. */
  private look(): Promise<void> {
    this.lastLook = this.lastLook.then(() => (this.closing.signal.aborted ? undefined : this.readFolder()));
    return this.lastLook;
  }

  private async readFolder(): Promise<void> {
    const files = this.files().sort();
    const theirs = files.filter((name) => !name.startsWith(this.ownPrefix));
    const anyNew = theirs.some((name) => !this.others.has(name));
    const servers = theirs.map(serverOf);
    for (const name of this.others.keys()) if (!theirs.includes(name)) this.others.delete(name);
    for (const server of this.followedBy.keys()) if (!servers.includes(server)) this.followedBy.delete(server);
    for (const name of theirs) await this.readOn(name).catch(ignore);
    if (!files.includes(this.ownFile)) await this.write('');
    if (anyNew || performance.now() - this.listedAt > LIST_EVERY_MS) {
      this.listedAt = performance.now();
      await this.say([['list', [...this.followed]]]);
    }
  }

  private async readOn(name: string): Promise<void> {
    const now = performance.now();
    const { offset, grewAt } = this.others.get(name) ?? { offset: 0, grewAt: now };
    const { lines, end } = await readLines(join(this.folder, name), offset);
    this.others.set(name, { offset: end, grewAt: end === offset ? grewAt : now });
    if (end === offset && now - grewAt > SILENCE_MS) await this.remove(name);
    for (const line of lines) this.take(serverOf(name), JSON.parse(line));
  }

  private take(server: string, line: Line): void {
    if (line[0] === 'notice') {
      if (this.followed.has(line[1])) this.hear(line[1], line[2]);
      return;
    }
    const topics = this.followedBy.get(server) ?? new Set();
    this.followedBy.set(server, topics);
    if (line[0] === 'list') topics.clear();
    for (const topic of line[1]) {
      if (line[0] === 'unfollow') topics.delete(topic);
      else topics.add(topic);
    }
  }
}
