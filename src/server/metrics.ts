import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5];

export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly tables = this.gauge('tables', 'Tables in memory');
  readonly sockets = this.gauge('sockets', 'Open sockets');
  readonly storageUp = this.gauge('storage_up', '1 while the store works, 0 while it fails');
  readonly tablesCreated = this.counter('tables_created_total', 'Tables created');
  readonly refusals = this.counter('refusals_total', 'Requests and messages refused', 'code');
  readonly botsHurried = this.counter('bots_hurried_total', 'Decisions in which expert thought less because of load');
  readonly moveSeconds = this.histogram('move_seconds', "From a person's move arriving to its being stored and sent");
  readonly botSeconds = this.histogram('bot_seconds', "A bot's time over a decision, waiting included", 'level');
  readonly commitSeconds = this.histogram('commit_seconds', "The store's time over one group of writes");

  constructor() {
    collectDefaultMetrics({ register: this.registry });
    this.storageUp.set(1);
  }

  private gauge(name: string, help: string): Gauge {
    return new Gauge({ name: `potluck_${name}`, help, registers: this.registers });
  }

  private counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name: `potluck_${name}`, help, labelNames, registers: this.registers });
  }

  private histogram(name: string, help: string, ...labelNames: string[]): Histogram {
    return new Histogram({ name: `potluck_${name}`, help, labelNames, buckets: SECONDS, registers: this.registers });
  }
}

export const secondsSince = (start: number): number => (performance.now() - start) / 1000;
