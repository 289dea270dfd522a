import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import type { Socket } from 'node:net';
import type { Settings } from './options.ts';

/** Beyond a poll's wait. Short enough that messages flow within ten seconds of the end of a silent outage. */
const SILENCE = 3000;

/**
 * The connections of Ackord's own clients. A network that loses one in silence has probably lost the others, and
 * each of those would cost a call its whole deadline. So they are dropped together.
 */
export class Sockets {
  readonly handlerOptions: {
    httpAgent: HttpAgent;
    httpsAgent: HttpsAgent;
    connectionTimeout: number;
    socketTimeout: number;
  };
  /** When each socket last completed a call. */
  readonly #answeredAt = new Map<Socket, number>();

  constructor({ requestTimeout, pollWait }: Settings) {
    // Core bounds how many calls run at once, so none waits for a socket.
    const pool = { keepAlive: true, maxSockets: Number.POSITIVE_INFINITY };
    const [httpAgent, httpsAgent] = [new HttpAgent(pool), new HttpsAgent(pool)];
    const socketTimeout = Math.min(requestTimeout, SILENCE) + pollWait;
    this.handlerOptions = { httpAgent, httpsAgent, connectionTimeout: requestTimeout, socketTimeout };
    for (const agent of [httpAgent, httpsAgent]) agent.on('free', (socket: Socket) => this.#answered(socket));
  }

  /** Hears that a call which began at `since`, by `performance.now()`, met with silence. */
  wentSilent(since: number): void {
    // A little later too, since an answer may have been on its way when the network failed.
    for (const [socket, at] of this.#answeredAt) if (at < since + SILENCE / 2) socket.destroy();
  }

  #answered(socket: Socket): void {
    if (socket.destroyed) return;
    if (!this.#answeredAt.has(socket)) socket.once('close', () => this.#answeredAt.delete(socket));
    this.#answeredAt.set(socket, performance.now());
  }
}
