import { clip } from '../terminal/text.ts';
import type { Row } from './protocol.ts';

const MAX_ID = 128;
const MAX_ERROR = 160;
const SLAB_BYTES = 256 * 1024;

/** Where the fields of a record start. The id and then the error follow in UTF-8. */
const AT = { digest: 0, failedAt: 16, attempts: 24, idBytes: 32, errorBytes: 34, texts: 36 };
const MAX_RECORD_BYTES = AT.texts + 3 * (MAX_ID + MAX_ERROR);

/** Rows packed into buffers. As objects they cost several times their size, in room that the collector keeps free. */
export class RowStore {
  readonly #slabs: Buffer[] = [];
  readonly #starts: number[] = [];
  #end = 0;

  get length(): number {
    return this.#starts.length;
  }

  /** `digest` is 16 bytes in latin1. */
  add({ id, error, attempts, failedAt }: Omit<Row, 'index'>, digest: string): void {
    if (this.#end + MAX_RECORD_BYTES > this.#slabs.length * SLAB_BYTES) {
      this.#end = this.#slabs.length * SLAB_BYTES;
      this.#slabs.push(Buffer.alloc(SLAB_BYTES));
    }
    const record = this.#record(this.#starts.push(this.#end) - 1);
    const idBytes = record.write(clip(id, MAX_ID), AT.texts);
    const errorBytes = record.write(clip(error, MAX_ERROR), AT.texts + idBytes);
    record.write(digest, AT.digest, 'latin1');
    record.writeDoubleLE(failedAt, AT.failedAt);
    record.writeDoubleLE(attempts, AT.attempts);
    record.writeUInt16LE(idBytes, AT.idBytes);
    record.writeUInt16LE(errorBytes, AT.errorBytes);
    this.#end += AT.texts + idBytes + errorBytes;
  }

  row(index: number): Row {
    const record = this.#record(index);
    const idEnd = AT.texts + record.readUInt16LE(AT.idBytes);
    return {
      index,
      id: record.toString('utf8', AT.texts, idEnd),
      error: record.toString('utf8', idEnd, idEnd + record.readUInt16LE(AT.errorBytes)),
      attempts: record.readDoubleLE(AT.attempts),
      failedAt: this.failedAt(index),
    };
  }

  failedAt(index: number): number {
    return this.#record(index).readDoubleLE(AT.failedAt);
  }

  digest(index: number): string {
    return this.#record(index).toString('latin1', AT.digest, AT.failedAt);
  }

  #record(index: number): Buffer {
    const start = this.#starts[index] as number;
    return (this.#slabs[Math.floor(start / SLAB_BYTES)] as Buffer).subarray(start % SLAB_BYTES);
  }
}
