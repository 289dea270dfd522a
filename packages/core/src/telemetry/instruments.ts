import { type Counter, type Histogram, type MeterProvider, metrics } from '@opentelemetry/api';

/** The name of Ackord's tracer and meter. */
export const SCOPE = 'ackord';

/** Ackord's metrics. */
export interface Instruments {
  readonly sent: Counter;
  readonly consumed: Counter;
  readonly operationDuration: Histogram;
  readonly processDuration: Histogram;
  readonly retries: Counter;
  readonly deadLetters: Counter;
  readonly lostLeases: Counter;
}

// As the messaging conventions advise, in seconds.
const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 7.5, 10];

function create(provider: MeterProvider): Instruments {
  const meter = provider.getMeter(SCOPE);
  const counter = (name: string, description: string): Counter =>
    meter.createCounter(name, { description, unit: '{message}' });
  const seconds = (name: string, description: string): Histogram =>
    meter.createHistogram(name, { description, unit: 's', advice: { explicitBucketBoundaries: BUCKETS } });
  return {
    sent: counter('messaging.client.sent.messages', 'Messages that the producer tried to send'),
    consumed: counter('messaging.client.consumed.messages', 'Attempts begun'),
    operationDuration: seconds(
      'messaging.client.operation.duration',
      'Time until the broker took a send or settlement',
    ),
    processDuration: seconds('messaging.process.duration', 'Time of an attempt, with its in-process tries'),
    retries: counter('ackord.retries', 'Attempts that failed and were given another'),
    deadLetters: counter('ackord.dead_letters', 'Dead letters that the broker confirmed'),
    lostLeases: counter('ackord.lost_leases', 'Held messages whose lease was lost'),
  };
}

const byProvider = new WeakMap<MeterProvider, Instruments>();

/** The instruments of the present provider. Unlike a tracer, one made before its SDK would stay mute for good. */
export function instruments(): Instruments {
  const provider = metrics.getMeterProvider();
  if (!byProvider.has(provider)) byProvider.set(provider, create(provider));
  return byProvider.get(provider) as Instruments;
}
