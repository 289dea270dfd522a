import type { App } from '@ackord/core';
import { parseOptions, wholeNumber } from '@ackord/core/transport';
import * as v from 'valibot';
import { Desk } from './desk.ts';
import { type Caller, Passes } from './passes.ts';
import type { Calls, Input, Output } from './protocol.ts';
import { Queues } from './queues.ts';
import { Refusal } from './refusal.ts';

/** What the dashboard shows and allows. */
export interface ApiOptions {
  /** Default: all that the broker lists. */
  readonly queues?: readonly string[] | undefined;
  readonly readOnly?: boolean | undefined;
  /** Where the broker is, for the page to show. It must hold no credentials. */
  readonly place?: string | undefined;
  /** The most dead letters that one listing holds. Default 200,000. */
  readonly maxRows?: number | undefined;
}

/** The calls of the page, apart from HTTP. */
export interface Api {
  call(name: string, input: unknown, caller: Caller): Promise<unknown>;
  close(): Promise<void>;
}

type Handlers = {
  readonly [Name in keyof Calls]: (input: unknown, caller: Caller) => Promise<Output<Name>> | Output<Name>;
};

const name = v.pipe(v.string(), v.nonEmpty('must not be empty'), v.maxLength(2048, 'is too long'));
const selection = {
  listing: name,
  group: v.optional(name),
  search: v.optional(v.string()),
  rows: v.optional(v.array(wholeNumber(0))),
};
const confirmed = { ...selection, count: wholeNumber(1) };
const schemas = {
  addQueue: v.strictObject({ name, deadLetterQueue: v.optional(name) }),
  counts: v.strictObject({ queues: v.pipe(v.array(name), v.maxLength(100)) }),
  read: v.strictObject({ queue: name }),
  rows: v.strictObject({ ...selection, offset: wholeNumber(0), limit: v.pipe(wholeNumber(1), v.maxValue(1000)) }),
  letter: v.strictObject({ listing: name, row: wholeNumber(0) }),
  redrive: v.strictObject({
    ...confirmed,
    rate: v.optional(v.pipe(v.number(), v.gtValue(0))),
    body: v.optional(v.string()),
  }),
  purge: v.strictObject(confirmed),
  stop: v.strictObject({ pass: name }),
} satisfies { [Name in keyof Calls]?: v.GenericSchema<unknown, Input<Name>> };

const parse = <Name extends keyof typeof schemas>(call: Name, input: unknown): Input<Name> =>
  parseOptions(schemas[call] as v.GenericSchema, input, call) as Input<Name>;

/** Makes the calls for an app's broker. It needs no connection yet. */
export async function createApi(app: App, options: ApiOptions): Promise<Api> {
  const { readOnly = false, place, maxRows = 200_000 } = options;
  const { transport: broker } = await app.inspect.topology();
  const passes = new Passes();
  const queues = new Queues(app, options.queues ?? [], passes);
  const desk = new Desk(app, passes, maxRows);
  const parseChange = <Name extends 'redrive' | 'purge'>(call: Name, input: unknown): Input<Name> => {
    if (readOnly) throw new Refusal(403, `This dashboard is read-only. Start it without --read-only to ${call}.`);
    return parse(call, input);
  };

  const handlers: Handlers = {
    session: () => ({ broker, place, readOnly }),
    queues: () => queues.list(),
    addQueue: (input) => queues.add(parse('addQueue', input)),
    counts: (input) => Promise.all(parse('counts', input).queues.map((key) => queues.count(key))),
    read: (input, caller) => desk.read(queues.get(parse('read', input).queue), caller),
    rows: (input) => desk.rows(parse('rows', input)),
    letter: (input, caller) => desk.letter(parse('letter', input), caller),
    redrive: (input, caller) => desk.redrive(parseChange('redrive', input), caller),
    purge: (input, caller) => desk.purge(parseChange('purge', input), caller),
    stop(input) {
      passes.stop(parse('stop', input).pass);
      return null;
    },
  };

  return {
    async call(call, input, caller) {
      if (!Object.hasOwn(handlers, call)) throw new Refusal(404, 'There is no such call.');
      return handlers[call as keyof Calls](input, caller);
    },
    close: () => passes.close(),
  };
}
