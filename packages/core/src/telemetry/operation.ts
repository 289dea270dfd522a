import {
  type Attributes,
  type Context,
  type Histogram,
  type Link,
  type Span,
  type SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import type { ErrorDetails } from '../error-details.ts';
import { SCOPE } from './instruments.ts';

/** What an operation is. `labels` go on its span and its metrics, so they take few values; `details` go on its span. */
export interface OperationSpec {
  readonly kind: SpanKind;
  readonly parent: Context;
  readonly labels: Attributes;
  readonly details?: Attributes | undefined;
  readonly links?: Link[] | undefined;
}

/** A link to the span of a context, if it has one. */
export function linksTo(context: Context): Link[] {
  const spanContext = trace.getSpanContext(context);
  return spanContext && trace.isSpanContextValid(spanContext) ? [{ context: spanContext }] : [];
}

/** One span, and the duration that is measured with it. */
export class Operation {
  readonly span: Span;
  readonly context: Context;
  labels: Attributes;
  readonly #startedAt = performance.now();
  #ended = false;

  constructor({ kind, parent, labels, details, links }: OperationSpec) {
    const name = `${labels['messaging.operation.name']} ${labels['messaging.destination.name']}`;
    this.span = trace.getTracer(SCOPE).startSpan(name, { kind, links, attributes: { ...labels, ...details } }, parent);
    this.context = trace.setSpan(parent, this.span);
    this.labels = labels;
  }

  fail({ name, message, stack }: ErrorDetails): void {
    this.labels = { ...this.labels, 'error.type': name };
    this.span.setAttribute('error.type', name);
    this.span.setStatus({ code: SpanStatusCode.ERROR, message });
    this.span.recordException({ name, message, stack });
  }

  /** Ends it, the first time that it is called. */
  end(duration?: Histogram): void {
    if (this.#ended) return;
    this.#ended = true;
    duration?.record((performance.now() - this.#startedAt) / 1000, this.labels, this.context);
    this.span.end();
  }
}
