import { expect, onTestFinished, test, vi } from 'vitest';
import { FaithfulStore } from './sqs-store.ts';

test.each([1, 2, 3, 4, 5, 6, 7, 8])('a FIFO lease that ends %i ms into a receive frees its group', (left) => {
  const queue = new FaithfulStore().createQueue('q.fifo', 'url', 'arn', { FifoQueue: 'true' });
  const send = (messageGroupId: string) =>
    queue.enqueue({
      messageId: messageGroupId,
      messageGroupId,
      messageAttributes: {},
      approximateReceiveCount: 0,
      sequenceNumber: queue.nextSequenceNumber(),
    });
  const receive = () => queue.dequeue(10, 60).map(({ MessageId }) => MessageId);
  // Each look at the clock takes a millisecond.
  let now = Date.now();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());

  send('held');
  receive();
  for (const lease of queue.inflightMessages.values()) lease.visibilityDeadline = now + left;
  for (const group of ['a', 'b', 'c']) send(group);
  expect([...receive(), ...receive()].sort()).toEqual(['a', 'b', 'c', 'held']);
});
