import type { Address, Delivery, Receiver, Transport } from '@ackord/core/transport';

/** `target` with some members replaced. The rest stay bound to it, so private fields and optional methods still work. */
export function override<Target extends object>(target: Target, replacements: Partial<Target>): Target {
  return new Proxy({} as Target, {
    has: (_, name) => name in replacements || name in target,
    get(_, name) {
      const member: unknown = Reflect.get(Object.hasOwn(replacements, name) ? replacements : target, name);
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
}

/** What to do with the traffic of one receiver. */
export interface ReceiverTap {
  /** Hears of each message on its way to core. */
  delivered?(delivery: Delivery): void;
  /** Members that take the place of the receiver's own. */
  replace?(receiver: Receiver): Partial<Receiver>;
}

/** `transport` with a tap on each receiver that it opens. */
export function tapReceivers(
  transport: Transport,
  tapFor: (from: Address, ordered: boolean) => ReceiverTap,
): Transport {
  return override(transport, {
    async open(from, options) {
      const { delivered, replace } = tapFor(from, options.ordered);
      const seen = (delivery: Delivery): Delivery => {
        delivered?.(delivery);
        return delivery;
      };
      const deliver = (delivery: Delivery): void => options.deliver(seen(delivery));
      const receiver = await transport.open(from, override(options, { deliver }));
      const tapped: Receiver =
        'receive' in receiver
          ? override(receiver, { receive: async (room, signal) => (await receiver.receive(room, signal)).map(seen) })
          : receiver;
      return override(tapped, replace?.(tapped) ?? {});
    },
  });
}
