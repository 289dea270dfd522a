import type { AddressInfo } from 'node:net';
import type { TestBroker } from './broker.ts';
import { emulatorAt, type SqsEmulator } from './sqs-emulator.ts';
import { checkCall, checkMessage, invalid, type Refusal, unflatten, type Wire } from './sqs-rules.ts';
import type { FaithfulQueue } from './sqs-store.ts';

/** One request to SQS or SNS. */
export interface Call {
  service: 'sqs' | 'sns';
  /** Such as `ReceiveMessage`. */
  action: string;
  /** The broker's name of the queue or topic, or nothing. */
  name: string;
  /** The parameters. Those of SNS are in the shape of SQS's: `Entries`, `MessageBody`, `MessageAttributes`. */
  input: Wire;
}

/** What to do to a request. */
export type Fault =
  /** Refuse it, as with `{ error: 'RequestThrottled' }` or `{ error: 'AccessDenied', status: 403 }`. */
  | Refusal
  /** Answer 200, with these entries of a batch failed. A status of 500 or more makes it the server's fault. */
  | { entries: (entry: Wire, index: number) => Refusal | undefined }
  /** Carry it out, then cut the connection or never answer. */
  | { answer: 'cut' | 'never' }
  /** Carry it out this many milliseconds late. */
  | { delay: number };

export interface Fauxqs extends SqsEmulator {
  /** Milliseconds added to every request. */
  latency: number;
  /** The number of requests so far, of all kinds or of one action, to everything or to one queue or topic. */
  count(filter?: { action?: string; name?: string }): number;
  /** Shows `decide` every request until the returned function is called. The first fault returned applies. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a hook that only watches returns nothing
  inject(decide: (call: Call) => Fault | undefined | void): () => void;
  /** A queue's insides, by the broker's name: `inspectMessages()`, `pollWaiters`, `attributes`, `expire()`. */
  queue(name: string): FaithfulQueue;
  /** Deletes a queue, by the broker's name. */
  deleteQueue(name: string): void;
}

function readCall(headers: Wire, body: Wire): Call {
  const target: string | undefined = headers['x-amz-target'];
  if (target) {
    const name = body.QueueName ?? body.QueueUrl?.split('/').at(-1) ?? '';
    return { service: 'sqs', action: target.replace('AmazonSQS.', ''), name, input: body };
  }
  const name = body.Name ?? (body.TopicArn ?? body.SubscriptionArn)?.split(':')[5] ?? '';
  return { service: 'sns', action: body.Action, name, input: unflatten(body) };
}

function checkEntry({ action, name }: Call, entry: Wire, queue: FaithfulQueue | undefined) {
  const fifo = name.endsWith('.fifo');
  if (action === 'SendMessageBatch' || action === 'PublishBatch') return checkMessage(entry, fifo);
  if (!queue || (action === 'DeleteMessageBatch' && !fifo)) return undefined;
  const held = queue.inflightMessages.get(entry.ReceiptHandle);
  if (!held || held.visibilityDeadline <= Date.now())
    return invalid(`Value ${entry.ReceiptHandle} for parameter ReceiptHandle is invalid. Reason: It has expired.`);
  return undefined;
}

const failedEntry = (Id: string, { error, message = error, status = 400 }: Refusal) => ({
  Id,
  Code: error,
  Message: message,
  SenderFault: status < 500,
});

const xml = (fields: Wire) =>
  Object.entries(fields)
    .map(([tag, text]) => `<${tag}>${String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</${tag}>`)
    .join('');

function dropEntries(call: Call, body: Wire, ids: Set<string>) {
  if (call.service === 'sqs') body.Entries = body.Entries.filter((entry: Wire) => !ids.has(entry.Id));
  else for (const [path, id] of Object.entries(body)) if (path.endsWith('.Id') && ids.has(id)) delete body[path];
}

/** SQS and SNS as fauxqs emulates them, in this process, made strict and open to faults. */
export const fauxqs: TestBroker<Fauxqs> = {
  name: 'fauxqs',
  missing: () => undefined,
  async start() {
    const { buildApp } = await import('fauxqs');
    const { FaithfulStore, S3Store, SnsStore } = await import('./sqs-store.ts');
    const store = new FaithfulStore();
    // Queue URLs then name the address that was dialled.
    store.host = '';
    const stores = { sqsStore: store, snsStore: new SnsStore(), s3Store: new S3Store() };
    const server = buildApp({ logger: false, stores });
    const deciders = new Set<Parameters<Fauxqs['inject']>[0]>();
    const counts = new Map<string, number>();
    const plans = new WeakMap<object, { failed: Wire[]; answer?: 'cut' | 'never' }>();
    const findQueue = (name: string) => store.getQueueByName(name) as FaithfulQueue | undefined;

    server.addHook('preHandler', (request, reply, proceed) => {
      if (request.method !== 'POST') return proceed();
      const body = request.body as Wire;
      const call = readCall(request.headers, body);
      const { service, action, name, input } = call;
      for (const key of [' ', `${action} `, ` ${name}`, `${action} ${name}`].slice(0, name ? 4 : 2))
        counts.set(key, (counts.get(key) ?? 0) + 1);
      const fault: Wire = [...deciders].map((decide) => decide(call)).find(Boolean) ?? {};

      const answer = (payload: Wire) => reply.type('application/x-amz-json-1.0').send(JSON.stringify(payload));
      const refuse = ({ error, message = error, status = 400 }: Refusal) => {
        reply.status(status);
        if (service === 'sqs') return answer({ __type: `com.amazonaws.sqs#${error}`, message });
        const fields = xml({ Type: status < 500 ? 'Sender' : 'Receiver', Code: error, Message: message });
        return reply.type('text/xml').send(`<ErrorResponse><Error>${fields}</Error></ErrorResponse>`);
      };
      const carryOut = () => {
        const refusal = fault.error ? fault : checkCall(action, name, input, (arn) => !!store.getQueueByArn(arn));
        if (refusal) return refuse(refusal as Refusal);
        const entries: Wire[] = input.Entries ?? [];
        const failed = entries.flatMap((entry, index) => {
          const refused = fault.entries?.(entry, index) ?? checkEntry(call, entry, findQueue(name));
          return refused ? [failedEntry(entry.Id, refused)] : [];
        });
        plans.set(request, { failed, answer: fault.answer });
        if (failed.length > 0) {
          if (service === 'sqs' && failed.length === entries.length) return answer({ Successful: [] });
          dropEntries(call, body, new Set(failed.map(({ Id }) => Id)));
        }
        // fauxqs returns message attributes that were not asked for.
        if (action === 'ReceiveMessage' && !body.MessageAttributeNames?.length) body.MessageAttributeNames = [''];
        store.publishingTopic = action.startsWith('Publish') ? input.TopicArn : undefined;
        proceed();
        store.publishingTopic = undefined;
        return undefined;
      };
      const delay = running.latency + (fault.delay ?? 0);
      if (delay > 0) setTimeout(carryOut, delay);
      else carryOut();
    });

    server.addHook('preSerialization', (request, _reply, payload: Wire, send) => {
      const moved = payload.Messages && store.getQueue((request.body as Wire).QueueUrl);
      for (const { MessageId, Attributes = {} } of moved ? payload.Messages : [])
        Attributes.DeadLetterQueueSourceArn = (moved as FaithfulQueue).movedFrom.get(MessageId);
      send(null, payload);
    });

    server.addHook('onSend', (request, _reply, payload: string, send) => {
      const { failed = [], answer } = plans.get(request) ?? {};
      if (answer === 'cut') request.raw.socket.destroy();
      if (answer) return;
      if (failed.length === 0) return send(null, payload);
      if (payload.startsWith('{')) {
        const result = JSON.parse(payload);
        return send(null, JSON.stringify({ ...result, Failed: [...(result.Failed ?? []), ...failed] }));
      }
      const members = failed.map((entry) => `<member>${xml(entry)}</member>`).join('');
      send(
        null,
        payload.replace('<Failed>', () => `<Failed>${members}`),
      );
    });

    await server.listen({ host: '127.0.0.1', port: 0 });
    const running: Fauxqs = {
      ...emulatorAt((server.server.address() as AddressInfo).port),
      latency: 0,
      count: ({ action = '', name = '' } = {}) => counts.get(`${action} ${name}`) ?? 0,
      inject(decide) {
        deciders.add(decide);
        return () => void deciders.delete(decide);
      },
      queue(name) {
        const queue = findQueue(name);
        if (!queue) throw new Error(`fauxqs has no queue ${name}`);
        return queue;
      },
      deleteQueue: (name) => void store.deleteQueue(running.queue(name).url),
      stop: () => server.close(),
    };
    return running;
  },
};
