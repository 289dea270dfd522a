import type { ConsumedMessage, ConsumeOptions, QueueOptions } from 'ackord/embedded';
import { expect, test } from 'vitest';
import { TO_DEAD, texts, withQueue } from './helpers.ts';

async function consuming(options: ConsumeOptions, queue: QueueOptions = { deadLetter: TO_DEAD }) {
  const setup = await withQueue(queue);
  const got: ConsumedMessage[] = [];
  const consumer = setup.broker.consume('work', options, (message) => got.push(message));
  const settled = async () => {
    await setup.broker.counts('work');
    await setup.broker.idle();
    return texts(got).join('');
  };
  return { ...setup, got, consumer, settled };
}

test('prefetch bounds what is unsettled, and `multiple` settles up to a tag', async () => {
  const { send, consumer, settled, drain } = await consuming({ prefetch: 3 });
  await send(...'abcdefg');
  expect(await settled()).toBe('abc');
  await consumer.ack(2, { multiple: true });
  expect(await settled()).toBe('abcde');
  await consumer.nack(4, { multiple: true });
  expect(await settled()).toBe('abcdecd');
  await consumer.nack(0, { multiple: true, requeue: false });
  expect(await settled()).toBe('abcdecdfg');
  expect(await drain('dead')).toEqual([...'ecd']);
  await expect(consumer.ack(1)).rejects.toThrow('Unknown delivery tag 1');
  await expect(consumer.ack(99, { multiple: true })).rejects.toThrow('Unknown delivery tag 99');
});

test('automatic ack holds nothing', async () => {
  const { broker, send, consumer, got } = await consuming({ ack: 'auto' });
  await send(...'abc');
  await expect.poll(() => texts(got)).toEqual([...'abc']);
  await consumer.close();
  expect(await broker.counts('work')).toMatchObject({ ready: 0, inFlight: 0 });
  expect(() => broker.consume('work', { ack: 'auto', prefetch: 1 }, () => {})).toThrow('remove lease and prefetch');
});

test('the modified outcome annotates a message as it is requeued or dead-lettered', async () => {
  const { broker, send, consumer, settled, got } = await consuming({});
  await send('a');
  await settled();
  await consumer.modify(1, { annotations: { tried: 1, by: 'first' } });
  await settled();
  expect(got[1]).toMatchObject({ tag: 2, receiveCount: 2, annotations: { tried: 1, by: 'first' } });
  await consumer.modify(2, { annotations: { tried: 2 }, requeue: false });
  expect(await broker.receive('dead')).toMatchObject([
    { body: Buffer.from('a'), annotations: { tried: 2, by: 'first' }, deaths: [{ reason: 'rejected' }] },
  ]);
});

test('cancel keeps what is held, and close requeues it in order', async () => {
  const { send, consumer, settled, drain } = await consuming({ prefetch: 3 });
  await send(...'abcd');
  await settled();
  await consumer.cancel();
  await consumer.reject(2, { requeue: false });
  expect(await settled()).toBe('abc');
  await consumer.close();
  expect(await drain()).toEqual([...'acd']);
});

test('`done` tells why deliveries ended', async () => {
  const deleted = await consuming({});
  const failure = expect(deleted.consumer.done).rejects.toMatchObject({ kind: 'not-found' });
  await deleted.broker.deleteQueue('work');
  await failure;

  const full = await consuming({ prefetch: 1 });
  await full.send('a');
  await full.settled();
  await full.broker.close();
  await expect(full.consumer.done).resolves.toBeUndefined();
});
