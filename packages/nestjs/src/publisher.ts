import type { App, SendOptions } from '@ackord/core';

/** Sends and publishes. It works before the consumers start and after they have drained. */
export class AckordPublisher {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** Sends a message to one queue. Resolves on the broker's confirm, and rejects if the queue does not exist. */
  send(queue: string, body: unknown, options?: SendOptions): Promise<void> {
    return this.#app.send(queue, body, options);
  }

  /** Publishes a message to every queue that subscribes to it. Resolves on the broker's confirm. */
  publish(topic: string, body: unknown, options?: Omit<SendOptions, 'delay'>): Promise<void> {
    return this.#app.publish(topic, body, options);
  }
}
