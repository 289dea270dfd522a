import { BrokerError } from 'ackord';

/** `target` with some members replaced. */
export const override = (target, members) =>
  new Proxy(members, {
    has: (_, name) => name in members || name in target,
    get(_, name) {
      if (name in members) return members[name];
      return typeof target[name] === 'function' ? target[name].bind(target) : target[name];
    },
  });

/** `transport` with some members of each receiver replaced. */
export const withReceivers = (transport, membersFor) =>
  override(transport, {
    async open(from, options) {
      const receiver = await transport.open(from, options);
      return override(receiver, membersFor(receiver, from, options));
    },
  });

export const withLimits = (transport, limits) => override(transport, { limits: { ...transport.limits, ...limits } });

const newWindow = (count) => ({ count, out: new Set(), ended: new AbortController() });

/** The embedded transport, pushing its messages. */
export const streaming = (transport) =>
  override(withLimits(transport, { releaseKeepsOrder: false }), {
    async open(from, options) {
      const receiver = await transport.open(from, options);
      let window = newWindow(0);
      const push = (current) => {
        const count = current.count - current.out.size;
        if (current.poll || count <= 0 || current.ended.signal.aborted) return;
        current.poll = receiver.receive({ count, bytes: Number.MAX_SAFE_INTEGER }, current.ended.signal).then((all) => {
          for (const delivery of all) current.out.add(delivery.receipt);
          for (const delivery of all) options.deliver(delivery);
          current.poll = undefined;
          push(current);
        }, options.fail);
      };
      const freeing = (call) => async (receipts, lease) => {
        const results = await receiver[call](receipts, lease);
        receipts.forEach((receipt, index) => {
          if (call === 'extend' ? results[index]?.kind === 'lease-lost' : results[index]?.kind !== 'transient')
            window.out.delete(receipt);
        });
        push(window);
        return results;
      };
      return {
        async flow({ count }) {
          window.ended.abort();
          await window.poll;
          window = newWindow(count);
          push(window);
        },
        ack: freeing('ack'),
        release: freeing('release'),
        extend: freeing('extend'),
        close() {
          window.ended.abort();
          return receiver.close();
        },
      };
    },
  });

/** The embedded transport, holding each message for as long as its receiver is open. */
export const leaseless = (transport) =>
  override(withLimits(transport, { lease: undefined }), {
    open: (from, options) => transport.open(from, { ...options, queue: { ...options.queue, lease: 43_200_000 } }),
  });

/** The embedded transport, with a plain queue for each wait, which consumers have to time. */
export function heldWaits(transport, broker) {
  const nameOf = (queue, delay) => `${queue}.wait.${delay}`;
  const placeOf = (at) => (at.kind === 'wait' ? { kind: 'queue', name: nameOf(at.name, at.delay) } : at);
  const prepareWait = async (queue, delay) => void (await broker.createQueue(nameOf(queue, delay)));
  return override(withLimits(transport, { waits: { kind: 'held', max: 43_200_000 } }), {
    prepareWait,
    async prepareQueue(queue, mode) {
      for (const delay of queue.waits) await prepareWait(queue.name, delay);
      return transport.prepareQueue(queue, mode);
    },
    listWaits: async (queue) =>
      [...(await broker.listQueues()).keys()]
        .filter((name) => name.startsWith(nameOf(queue, '')))
        .map((name) => Number(name.split('.').at(-1))),
    publish: (to, messages) => transport.publish(placeOf(to), messages),
    open: (from, options) => transport.open(placeOf(from), options),
  });
}

export const outage = () => new BrokerError('transient', 'The connection was reset');
