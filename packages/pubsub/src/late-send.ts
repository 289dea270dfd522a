interface Listener {
  onReceiveMetadata(metadata: unknown): void;
  onReceiveMessage(message: unknown): void;
  onReceiveStatus(status: unknown): void;
}

/** The part of a gRPC call that an interceptor sees, and that is needed here. */
interface Call {
  start(metadata: unknown, listener: Listener): void;
  sendMessage(message: unknown): void;
  halfClose(): void;
}

/**
 * A gRPC interceptor that leaves little behind, since Node keeps each finished HTTP/2 call until a full collection. It
 * sends a request one turn after its call starts: sent at once, it is parked in two copies that the call never lets go
 * of. At the end it forgets the caller, and so the response.
 */
export function lateSend<Options>(options: Options, next: (options: Options) => Call): Call {
  const call = next(options);
  const { start, sendMessage, halfClose } = call;
  let caller: Listener | undefined;
  const relay: Listener = {
    onReceiveMetadata: (metadata) => caller?.onReceiveMetadata(metadata),
    onReceiveMessage: (message) => caller?.onReceiveMessage(message),
    onReceiveStatus(status) {
      const last = caller;
      caller = undefined;
      last?.onReceiveStatus(status);
    },
  };
  call.start = (metadata, listener) => {
    caller = listener;
    start.call(call, metadata, relay);
  };
  call.sendMessage = (message) => setImmediate(() => caller && sendMessage.call(call, message));
  call.halfClose = () => setImmediate(() => caller && halfClose.call(call));
  return call;
}
