import assert from 'node:assert/strict';
import { BrokerError, type Transport } from '@ackord/core/transport';
import { override, tapReceivers } from '../../intercept.ts';
import { attemptsOf, jsonOf } from '../props.ts';
import type { Scenario } from '../scenario.ts';
import type { Stage } from '../stage.ts';

const MOST_CRASHES = 10;

/** A worker's process as its broker sees it: once killed it says nothing more, and what it held comes again. */
class Process {
  killed = false;
  #transport: Transport | undefined;

  readonly through = (transport: Transport): Transport => {
    this.#transport = transport;
    const tapped = tapReceivers(transport, () => ({
      replace: (receiver) => ({
        ack: this.#whileAlive((receipts) => receiver.ack(receipts)),
        release: this.#whileAlive((receipts) => receiver.release(receipts)),
        ...('receive' in receiver && { receive: this.#whileAlive(receiver.receive) }),
      }),
    }));
    return override(tapped, { publish: this.#whileAlive(tapped.publish), open: this.#whileAlive(tapped.open) });
  };

  kill(): Promise<void> | undefined {
    this.killed = true;
    return this.#transport?.close();
  }

  #whileAlive<Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>): typeof call {
    return (...args) => (this.killed ? Promise.reject(new BrokerError('lease-lost', 'Killed')) : call(...args));
  }
}

async function assertIsolated(stage: Stage, ordered: boolean): Promise<void> {
  // Every crash costs a lease. A lease that load takes away only looks like one more crash.
  const options = { ordered, lease: '2s' };
  await (await stage.worker(options)).stop();
  const producer = await stage.producer();
  for (const body of ['killer', 'innocent'])
    await producer.send(stage.queue, body, ordered ? { orderingKey: 'a' } : {});

  let convicted = false;
  const handled = new Set<unknown>();
  const onDeadLetter = (): void => {
    convicted = true;
  };
  while (!convicted) {
    assert.ok(stage.callsFor('killer').length < MOST_CRASHES, `No dead letter after ${MOST_CRASHES} crashes`);
    const process = new Process();
    const app = await stage
      .worker({ ...options, onDeadLetter, app: { through: process.through } }, ({ body }) =>
        body === 'killer' ? process.kill() : process.killed || handled.add(body),
      )
      // The crash can come before the start is complete.
      .catch((error) => (process.killed ? undefined : Promise.reject(error)));
    await stage.until('a crash or a dead letter', () => process.killed || convicted);
    if (process.killed) void app?.stop({ timeout: 0 });
  }
  await stage.until('the innocent message to be handled', () => handled.has('innocent'));
  const letters = await stage.dead(producer, 1);
  assert.deepEqual(
    letters.map((letter) => [jsonOf(letter), letter.reason]),
    [['killer', 'crash-loop']],
  );
  assert.deepEqual(new Set(attemptsOf(stage.calls)), new Set([1]));
}

export const crashLoops: Scenario[] = [
  {
    name: 'a message that kills its worker is dead-lettered, and its neighbour is not',
    needs: ['delivery-counts'],
    run: (stage) => assertIsolated(stage, false),
  },
  {
    name: 'on an ordered queue too, and its key moves on',
    needs: ['delivery-counts', 'ordering'],
    run: (stage) => assertIsolated(stage, true),
  },
];
