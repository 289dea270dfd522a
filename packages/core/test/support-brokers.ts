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

/** Makes a polling receiver push: each window that is opened keeps up to `count` messages out. */
function pushing(receiver, options) {
  const windows = new Set<{ out: Set<unknown>; push(): void }>();
  const freeing = (call) => async (receipts, lease) => {
    const results = await receiver[call](receipts, lease);
    const isFree = (_, index) =>
      call === 'extend' ? results[index]?.kind === 'lease-lost' : results[index]?.kind !== 'transient';
    for (const { out, push } of windows) {
      for (const receipt of receipts.filter(isFree)) out.delete(receipt);
      push();
    }
    return results;
  };
  function openWindow(count: number, fail) {
    const [out, ended] = [new Set(), new AbortController()];
    let poll: Promise<void>;
    const push = () => {
      if (poll || out.size >= count || ended.signal.aborted) return;
      poll = receiver.receive({ count: count - out.size, bytes: Number.MAX_SAFE_INTEGER }, ended.signal).then((all) => {
        for (const delivery of all) out.add(delivery.receipt);
        for (const delivery of all) options.deliver(delivery);
        poll = undefined;
        push();
      }, fail);
    };
    const window = { out, push };
    windows.add(window);
    push();
    return () => {
      windows.delete(window);
      ended.abort();
      return poll;
    };
  }
  return { openWindow, settling: { ack: freeing('ack'), release: freeing('release'), extend: freeing('extend') } };
}

/** The embedded transport, pushing its messages. */
export const streaming = (transport) =>
  override(withLimits(transport, { releaseKeepsOrder: false }), {
    async open(from, options) {
      const receiver = await transport.open(from, options);
      const { openWindow, settling } = pushing(receiver, options);
      let closeWindow = () => {};
      return {
        ...settling,
        async flow({ count }) {
          await closeWindow();
          closeWindow = openWindow(count, options.fail);
        },
        close() {
          closeWindow();
          return receiver.close();
        },
      };
    },
  });

/** The embedded transport, pushing an unordered queue on two streams. Each stream ends after `life`. */
export const merging = (transport, clock, life = 3000) =>
  override(withLimits(transport, { releaseKeepsOrder: false }), {
    async open(from, options) {
      const receiver = await transport.open(from, options);
      const { openWindow, settling } = pushing(receiver, options);
      const inlet = (count) => async () => {
        let end: (cause: BrokerError) => void;
        const ended = new Promise((resolve) => (end = resolve));
        const finish = async () => {
          cancel();
          await closeWindow();
          end(outage());
        };
        const cancel = clock.setTimer(life, finish);
        const closeWindow = openWindow(count, () => void finish());
        return { attached: Promise.resolve(true), ended, finish };
      };
      const many = from.kind === 'queue' && !options.ordered ? 2 : 1;
      return { ...settling, inlets: ({ count }) => Array(many).fill(inlet(count)), close: () => receiver.close() };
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
