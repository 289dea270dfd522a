import type { Socket } from 'node:net';

// Above this, joining frames costs more than it saves.
const JOIN_BELOW_BYTES = 256 * 1024;

/**
 * Writes the frames of a connection's channels with one system call for many. Left alone, amqplib passes each frame
 * through a stream of its channel, and writes it a turn later with a call of its own.
 */
export class Outlet {
  readonly #socket: Socket;
  #frames: Buffer[] = [];
  #bytes = 0;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  /** Takes a frame, to be written by the end of this tick. */
  readonly write = (frame: Buffer): boolean => {
    if (this.#frames.push(frame) === 1) process.nextTick(this.flush);
    this.#bytes += frame.length;
    return true;
  };

  readonly flush = (): void => {
    if (this.#frames.length === 0) return;
    const chunks = this.#bytes < JOIN_BELOW_BYTES ? [Buffer.concat(this.#frames, this.#bytes)] : this.#frames;
    this.#frames = [];
    this.#bytes = 0;
    if (!this.#socket.writable) return;
    this.#socket.cork();
    for (const chunk of chunks) this.#socket.write(chunk);
    this.#socket.uncork();
  };
}
