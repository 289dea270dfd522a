import { type ServerDuplexStream, status } from '@grpc/grpc-js';
import { Backlog, type Window } from './backlog.ts';
import { between, demand, Refusal } from './rules.ts';
import { encodeDeliveries, toStatus } from './wire.ts';

export interface Stream extends Window {
  call: ServerDuplexStream<unknown, unknown>;
  /** Open, but neither delivering nor answering pings. */
  silent: boolean;
}

const orUnlimited = (limit: number) => (limit > 0 ? limit : Number.POSITIVE_INFINITY);

/** A backlog with the streams that read it. */
export class Subscription extends Backlog {
  readonly streams: Stream[] = [];
  streamsOpened = 0;
  #scheduled = false;

  attach(call: Stream['call'], request): Stream {
    between('stream_ack_deadline_seconds', request.streamAckDeadlineSeconds, 10, 600);
    const stream = {
      call,
      silent: false,
      count: 0,
      bytes: 0,
      maxCount: orUnlimited(request.maxOutstandingMessages),
      maxBytes: orUnlimited(request.maxOutstandingBytes),
      lease: request.streamAckDeadlineSeconds * 1000,
    };
    this.streams.push(stream);
    this.streamsOpened++;
    this.wake();
    return stream;
  }

  /** As in the real service, what a stream had out stays leased until its deadline. */
  detach(stream: Stream) {
    if (this.streams.includes(stream)) this.streams.splice(this.streams.indexOf(stream), 1);
  }

  endStreams(refusal: Refusal) {
    for (const { call } of this.streams.splice(0)) call.emit('error', toStatus(refusal));
  }

  /** Delivers what can be delivered, once the calls of this turn have been taken in. */
  wake() {
    if (this.#scheduled || this.streams.length === 0) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      for (const stream of [...this.streams]) {
        const response = !stream.silent && !stream.call.writableNeedDrain && this.respond(stream);
        if (!response) continue;
        stream.call.write(response);
        this.detach(stream);
        this.streams.push(stream);
        this.wake();
      }
    });
  }

  respond(window: Window) {
    const entries = this.take(window, Date.now());
    return entries.length > 0 ? encodeDeliveries(entries, Boolean(this.settings.deadLetterPolicy)) : undefined;
  }

  /** Acks, or with `seconds` sets deadlines. `injected` may give a reason to refuse an id. */
  settle(ackIds: string[], seconds?: number, injected?: (index: number) => string | undefined) {
    if (seconds !== undefined) between('ack_deadline_seconds', seconds, 0, 600);
    const exactlyOnce = this.settings.enableExactlyOnceDelivery;
    const refused: Record<string, string> = {};
    const now = Date.now();
    ackIds.forEach((ackId, index) => {
      const [entry, current] = this.find(ackId);
      demand(entry || Backlog.wellFormed(ackId), `You have passed an invalid ack ID to the service (${ackId}).`);
      const early = seconds === undefined && entry?.line && entry.line.entries.peekFront() !== entry;
      const reason =
        injected?.(index) ??
        (exactlyOnce && entry && !current ? 'PERMANENT_FAILURE_INVALID_ACK_ID' : undefined) ??
        (exactlyOnce && early ? 'TRANSIENT_FAILURE_UNORDERED_ACK_ID' : undefined);
      if (reason) refused[ackId] = reason;
      // An expired id may or may not work. Here it never does, which is the harder case.
      else if (!current) return;
      else if (seconds === undefined) this.ack(entry);
      else if (seconds === 0) this.giveBack(entry, 'nacked');
      else entry.deadline = now + seconds * 1000;
    });
    this.wake();
    const reasons = Object.values(refused);
    if (reasons.length === 0) return;
    const code = reasons.some((reason) => reason.startsWith('TRANSIENT'))
      ? status.UNAVAILABLE
      : status.INVALID_ARGUMENT;
    throw new Refusal(code, 'Some acknowledgement ids in the request could not be processed.', refused);
  }
}
