// What the processes of one store tell each other, by topic. A process hears only of the topics that it follows, and
// says nothing on those that it follows alone. No stored thing depends on a notice arriving: it only makes things prompt.
import { randomBytes } from 'node:crypto';
import { waitAtMost } from '../clock.ts';
import { grouped } from '../store/grouped.ts';
import type { Channel, Notice } from '../store/store.ts';

type Message =
  /** From a process that has begun to follow the topic. */
  | readonly ['hello', from: string]
  /** Ends what a process has to say in answer to a hello. */
  | readonly ['welcome', from: string, to: string]
  | readonly ['news', from: string, news: unknown];

/** How long a new follower waits for the others to answer. One of them may have just died. */
const WAIT_FOR_WELCOMES_MS = 1000;

const ignore = (): void => {};

export interface TopicListener<News> {
  hear(news: News, process: string): void;
  /** Another process may have missed everything so far. Tell again whatever still holds. */
  repeat(): void;
}

/** One topic that this process follows. */
export interface Subscription<News> {
  /** Whether another process follows it too, or did lately. */
  readonly shared: boolean;
  /** The listener first hears what has come so far. */
  listen(listener: TopicListener<News>): void;
  tell(news: News): void;
  close(): void;
}

interface Followed {
  shared: boolean;
  /** How many messages have come. */
  heard: number;
  listener: TopicListener<unknown>;
  onWelcome(process: string): void;
}

export class Peers {
  private readonly process = randomBytes(6).toString('base64url');
  private readonly topics = new Map<string, Followed>();
  private readonly channel: Channel;
  private readonly send: (notice: Notice) => Promise<void>;
  /** Brings the channel into line with `topics`, and counts the topic's other followers. */
  private readonly register: (topic: string) => Promise<number>;
  /** Settles once every queued notice is sent or lost. */
  told: Promise<void> = Promise.resolve();

  constructor(channel: Channel) {
    this.channel = channel;
    this.send = grouped((notices: Notice[]) => channel.send(notices).catch(ignore));
    this.register = grouped(async (topics: string[]) => {
      const wanted = topics.filter((topic) => this.topics.has(topic));
      const unwanted = topics.filter((topic) => !this.topics.has(topic));
      if (unwanted.length > 0) await channel.unfollow(unwanted).catch(ignore);
      if (wanted.length === 0) return topics.map(() => 0);
      await channel.follow(wanted).catch(ignore);
      return channel.countOthers(topics).catch(() => topics.map(() => 0));
    });
  }

  /** `missed` is called after a break in which notices may have been lost. */
  listen(missed: () => void): Promise<void> {
    return this.channel.listen(
      (topic, message) => Array.isArray(message) && this.hear(topic, message as never),
      () => {
        for (const [topic, followed] of this.topics) this.introduce(topic, followed);
        missed();
      },
    );
  }

  /** Whether another process may have written what this one has not heard of. */
  hasCompany(): boolean {
    return this.channel.hasCompany();
  }

  /**
   * Resolves once the topic's other followers have repeated what they have to say, and never rejects. A process follows
   * a topic once at a time.
   */
  async follow<News>(topic: string): Promise<Subscription<News>> {
    const early: [news: unknown, process: string][] = [];
    const listener: TopicListener<unknown> = { hear: (...heard) => early.push(heard), repeat: ignore };
    const followed: Followed = { shared: false, heard: 0, listener, onWelcome: ignore };
    this.topics.set(topic, followed);
    const others = await this.register(topic);
    // Said even to nobody, since two processes that begin together may not have counted each other.
    this.post(topic, ['hello', this.process]);
    if (others > 0) {
      followed.shared = true;
      const answered = new Set<string>();
      const welcomed = new Promise<void>((resolve) => {
        followed.onWelcome = (process) => answered.add(process).size >= others && resolve();
      });
      await waitAtMost(WAIT_FOR_WELCOMES_MS, welcomed);
    }
    return {
      get shared() {
        return followed.shared;
      },
      listen(listener) {
        followed.listener = listener;
        for (const heard of early.splice(0)) followed.listener.hear(...heard);
      },
      tell: (news) => followed.shared && this.tell(topic, news),
      close: () => {
        if (this.topics.get(topic) !== followed) return;
        this.topics.delete(topic);
        void this.register(topic);
      },
    };
  }

  /** Tells whoever follows a topic, which this process need not. It always costs a notice. */
  tell(topic: string, news: unknown): void {
    this.post(topic, ['news', this.process, news]);
  }

  /** Finds the followers that have gone, and those whose hello was lost. */
  async recount(): Promise<void> {
    const before = [...this.topics].map(([topic, followed]) => ({ topic, followed, heard: followed.heard }));
    if (before.length === 0) return;
    const counts = await this.channel.countOthers(before.map(({ topic }) => topic));
    for (const [i, { topic, followed, heard }] of before.entries()) {
      if (this.topics.get(topic) !== followed) continue;
      // Whoever has spoken meanwhile may have come too late to be counted.
      if (counts[i] === 0 && followed.heard === heard) followed.shared = false;
      else if (!followed.shared) this.introduce(topic, followed);
    }
  }

  private introduce(topic: string, followed: Followed): void {
    followed.shared = true;
    this.post(topic, ['hello', this.process]);
    followed.listener.repeat();
  }

  private post(topic: string, message: Message): void {
    this.told = this.send([topic, message]);
  }

  private hear(topic: string, message: Message): void {
    const followed = this.topics.get(topic);
    if (!followed) return;
    const [kind, from] = message;
    const wasAlone = !followed.shared;
    followed.shared = true;
    followed.heard++;
    if (wasAlone || kind === 'hello') followed.listener.repeat();
    if (kind === 'hello') this.post(topic, ['welcome', this.process, from]);
    else if (kind === 'news') followed.listener.hear(message[2], from);
    else if (message[2] === this.process) followed.onWelcome(from);
  }
}
