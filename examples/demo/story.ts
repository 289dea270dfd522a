// The demo's narration. Nothing here is about messaging.
import { EventEmitter, once } from 'node:events';

let chapters = 0;

export function chapter(title: string) {
  console.log(`\n${++chapters}. ${title}`);
}

export function say(line: string) {
  console.log(`${process.uptime().toFixed(1).padStart(7)}s  ${line}`);
}

/** Lets the story wait for what the handlers do. */
export class Progress {
  readonly #reached = new Set<string>();
  readonly #events = new EventEmitter();

  reached(step: string) {
    this.#reached.add(step);
    this.#events.emit(step);
  }

  async until(step: string) {
    if (!this.#reached.has(step)) await once(this.#events, step);
  }
}
