import { Counter, collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import type { Outcome } from '../bot/interactions/apology.js';

export interface Metrics {
  observe(command: string, outcome: Outcome, ms: number): void;
  /** In Prometheus's format. */
  text(): Promise<string>;
  readonly type: string;
}

export function createMetrics(): Metrics {
  const registry = new Registry();
  const byCommand = { registers: [registry], labelNames: ['command'] };
  const interactions = new Counter({
    ...byCommand,
    name: 'hanoi_interactions_total',
    help: 'Interactions handled',
  });
  const errors = new Counter({
    ...byCommand,
    name: 'hanoi_errors_total',
    help: 'Interactions that failed: unavailable, error or undelivered',
    labelNames: ['command', 'kind'],
  });
  const latency = new Histogram({
    ...byCommand,
    name: 'hanoi_interaction_duration_seconds',
    help: 'From receiving an interaction until Discord has taken the whole answer',
    buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1, 1.5, 3, 10],
  });
  collectDefaultMetrics({ register: registry });

  return {
    observe(command, outcome, ms) {
      interactions.inc({ command });
      latency.observe({ command }, ms / 1000);
      if (outcome !== 'ok') errors.inc({ command, kind: outcome });
    },
    text: () => registry.metrics(),
    type: registry.contentType,
  };
}
