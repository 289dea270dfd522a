import { metrics, trace } from '@opentelemetry/api';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { type AppOptions, createApp } from 'ackord';
import { type TestContext, vi } from 'vitest';
import { silent } from '../silent.ts';

class Reader extends MetricReader {
  protected async onForceFlush() {}
  protected async onShutdown() {}
}

const exporter = new InMemorySpanExporter();
const reader = new Reader();

export const registerTracing = () =>
  new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
export const registerMetrics = () => metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));

export const eventually = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 45_000, interval: 20 });

export const activeTrace = () => trace.getActiveSpan()?.spanContext().traceId;

/** Runs `work` in a new trace, and gives that trace's id. */
export const inNewTrace = (work: () => Promise<unknown>) =>
  trace.getTracer('test').startActiveSpan('request', { root: true }, async (span) => {
    await work();
    return span.spanContext().traceId;
  });

/** The ended spans of a trace, or those about a queue or topic. */
export const spansOf = (traceOrDestination: string | undefined) =>
  exporter
    .getFinishedSpans()
    .filter((span) =>
      [span.spanContext().traceId, span.attributes['messaging.destination.name']].includes(traceOrDestination),
    );

/** How many spans of each operation there are. */
export function operationsOf(traceOrDestination: string) {
  const counts: Record<string, number> = {};
  for (const { attributes } of spansOf(traceOrDestination)) {
    const name = String(attributes['messaging.operation.name']);
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return counts;
}

/** Every data point about a queue or topic. A histogram's value is its count. */
export async function pointsOf(destination: string) {
  const { scopeMetrics } = (await reader.collect()).resourceMetrics;
  return scopeMetrics
    .flatMap((scope) => scope.metrics)
    .flatMap(({ descriptor: { name, unit }, dataPoints }) =>
      dataPoints.map(({ attributes, value }) => ({ name, unit, attributes, value: Object(value).count ?? value })),
    )
    .filter(({ attributes }) => attributes['messaging.destination.name'] === destination);
}

export function quietApp({ onTestFinished }: TestContext, options: AppOptions = {}) {
  const app = createApp({ url: 'memory:', retry: { immediate: 0, delays: [] }, logger: silent, ...options });
  onTestFinished(() => app.stop({ timeout: 0 }));
  return app;
}
