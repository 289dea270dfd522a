import { BrokerError, Chain, ConfigError } from '@ackord/core/transport';
import { fromSdkError } from './errors.ts';
import type { Sockets } from './sockets.ts';

type Action<Sdk> = { [Name in keyof Sdk]: Name extends `${infer Verb}Command` ? Verb : never }[keyof Sdk];
type Command<Sdk, Verb extends string> = Sdk[`${Verb}Command` & keyof Sdk];
type Input<Class> = Class extends { prototype: { input: infer Parameters } } ? Parameters : never;
type Output<Class> = Class extends {
  prototype: { resolveMiddleware(...settings: never[]): (call: never) => Promise<{ output: infer Answer }> };
}
  ? Answer
  : never;

interface Client {
  send(command: never, options?: { abortSignal: AbortSignal }): Promise<unknown>;
  destroy(): void;
}

/** Imports an SDK package, or says how to install it. */
export async function importSdk<Sdk>(name: string, load: () => Promise<Sdk>, install: string = name): Promise<Sdk> {
  try {
    return await load();
  } catch (error) {
    const { code, message } = Object(error);
    if (!/MODULE_NOT_FOUND$/.test(code) || !message.includes(name)) throw error;
    throw new ConfigError(`The package ${name} is missing. Run: npm install ${install}`, { cause: error });
  }
}

/** The IAM action that a call needs. Batch calls have none of their own. */
const permissionFor = (service: string, action: string): string => `${service}:${action.replace(/Batch$/, '')}`;

/** The client of SQS or SNS, with a deadline on every call and its errors classified. */
export class Service<Sdk> {
  readonly #name: string;
  readonly #commands: Record<string, new (input: unknown) => never>;
  readonly #client: Client;
  /** Absent for a user's client. */
  readonly #sockets: Sockets | undefined;
  readonly #timeout: number;
  readonly #underWay = new Chain<(reason: string) => void>();
  #closed = false;

  constructor(name: 'sqs' | 'sns', sdk: Sdk, client: Client, sockets: Sockets | undefined, timeout: number) {
    this.#name = name;
    this.#commands = sdk as never;
    this.#client = client;
    this.#sockets = sockets;
    this.#timeout = timeout;
  }

  /** Makes one call. `subject` names its queue or topic in errors, and `wait` lengthens the deadline. */
  call<Verb extends Action<Sdk> & string>(
    action: Verb,
    subject: string,
    input: Input<Command<Sdk, Verb>>,
    wait = 0,
  ): Promise<Output<Command<Sdk, Verb>>> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new BrokerError('transient', 'The SQS transport is closed');
      // Any option makes the SDK build its middleware anew, which is a third of the cost of a call. Ackord's own clients
      // need no signal, since their sockets time out.
      const controller = this.#sockets ? undefined : new AbortController();
      const end = (): void => {
        clearTimeout(timer);
        this.#underWay.remove(place);
      };
      const giveUp = (reason: string): void => {
        end();
        controller?.abort();
        reject(new BrokerError('transient', `${permissionFor(this.#name, action)} failed for ${subject}: ${reason}`));
      };
      const startedAt = performance.now();
      const limit = this.#timeout + wait;
      const timer = setTimeout(giveUp, limit, `no answer within ${limit} ms`);
      const place = this.#underWay.add(giveUp);
      const Command = this.#commands[`${action}Command`] as new (input: unknown) => never;
      this.#client.send(new Command(input), controller && { abortSignal: controller.signal }).then(
        (output) => {
          end();
          resolve(output as never);
        },
        (error) => {
          end();
          // The SDK gives a reset the same name, with a code.
          if (error?.name === 'TimeoutError' && !error.code) this.#sockets?.wentSilent(startedAt);
          reject(fromSdkError(permissionFor(this.#name, action), subject, error));
        },
      );
    });
  }

  close(): void {
    this.#closed = true;
    for (const giveUp of this.#underWay) giveUp('the transport was closed');
    if (this.#sockets) this.#client.destroy();
  }
}
