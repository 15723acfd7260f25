/** Runs the jobs of each key one at a time. */
export class Queues {
  private readonly last = new Map<string, Promise<unknown>>();

  run<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const done = (this.last.get(key) ?? Promise.resolve()).then(job);
    const forget = (): void => {
      if (this.last.get(key) === settled) this.last.delete(key);
    };
    const settled = done.then(forget, forget);
    this.last.set(key, settled);
    return done;
  }

  /** Resolves once the jobs so far have ended. */
  async idle(): Promise<void> {
    await Promise.all(this.last.values());
  }
}
