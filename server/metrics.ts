import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** What the gauges read when they are asked. */
export interface Status {
  readonly connections: number;
  readonly isStoreOpen: boolean;
  readonly usesRedis: boolean;
}

const LATENCY_BUCKETS_S = [0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];

/** One process's figures for Prometheus. Every label's values come from a fixed list, so none can identify a player. */
export class Metrics {
  readonly registry = new Registry();
  private readonly moves = this.counter('moves_total', 'Moves that were stored.', 'kind');
  readonly duelMoves = this.moves.labels('duel');
  readonly raceMoves = this.moves.labels('race');
  readonly refusals = this.counter('refusals_total', 'Requests that were refused.', 'code');
  readonly storeFailures = this.counter(
    'store_failures_total',
    'Times that the store failed, or did not reopen.',
  );
  readonly pushMessages = this.counter('push_messages_total', 'Attempts to send a push message.', 'result');
  readonly receivedMessages = this.counter(
    'received_messages_total',
    'Messages from other processes.',
    'route',
  );
  readonly requestSeconds = new Histogram({
    name: 'miniflota_request_duration_seconds',
    help: 'The time from starting on a request until its reply.',
    labelNames: ['type'],
    buckets: LATENCY_BUCKETS_S,
    registers: [this.registry],
  });

  constructor(statusOf: () => Status) {
    this.gauge('connections', 'Open WebSockets.', () => statusOf().connections);
    this.gauge('store_up', '1 while the store takes writes.', () => statusOf().isStoreOpen);
    this.gauge(
      'redis_in_use',
      '1 while messages to other processes go through Redis.',
      () => statusOf().usesRedis,
    );
    // Prometheus sees no rise in a series that first appears with its first event.
    for (const counter of [this.duelMoves, this.raceMoves]) counter.inc(0);
    for (const result of ['sent', 'expired', 'failed']) this.pushMessages.inc({ result }, 0);
  }

  private counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name: `miniflota_${name}`, help, labelNames, registers: [this.registry] });
  }

  private gauge(name: string, help: string, read: () => number | boolean): void {
    const gauge: Gauge = new Gauge({
      name: `miniflota_${name}`,
      help,
      registers: [this.registry],
      collect: () => gauge.set(Number(read())),
    });
  }
}
