interface Listener {
  onReceiveStatus(status: unknown): void;
}

/** The part of a gRPC call that an interceptor sees, and that is needed here. */
interface Call {
  start(metadata: unknown, listener: Listener): void;
  sendMessage(message: unknown): void;
  halfClose(): void;
}

/**
 * A gRPC interceptor that sends a request one turn after its call starts. Sent at once, it is parked in two copies that
 * the call never lets go of, and Node keeps each finished HTTP/2 call until a full collection.
 */
export function lateSend<Options>(options: Options, next: (options: Options) => Call): Call {
  const call = next(options);
  const { start, sendMessage, halfClose } = call;
  let ended = false;
  call.start = (metadata, listener) =>
    start.call(call, metadata, {
      ...listener,
      onReceiveStatus(status) {
        ended = true;
        listener.onReceiveStatus(status);
      },
    });
  call.sendMessage = (message) => setImmediate(() => ended || sendMessage.call(call, message));
  call.halfClose = () => setImmediate(() => ended || halfClose.call(call));
  return call;
}
