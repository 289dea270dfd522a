import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { openBroker } from 'ackord/embedded';
import Sqlite from 'libsql';
import { fileBroker } from '../../brokers/embedded.ts';
import { deletions, type Fault, lasting, type Site } from '../fault.ts';
import type { Rig } from '../rig.ts';

const limitFiles = (bytes: string) => (rig: Rig) => {
  for (const { child } of rig.workers) execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
};

async function redeploy(rig: Rig, maxLength: number) {
  await rig.workers[0].terminate();
  await rig.replace(rig.workers[0], { embedded: { maxLength } });
}

const fullQueue: Fault = {
  name: 'queue full',
  async run(rig) {
    await redeploy(rig, 5);
    for (let count = 0; count < 300; count++) void rig.send('work', { kind: 'flaky' });
    await sleep(1000);
    await redeploy(rig, 1e9);
  },
};

export async function embeddedSite(): Promise<Site> {
  const { url, stop } = await fileBroker.start();
  const path = url.slice('file:'.length);
  const admin = await openBroker({ url });
  const locker = new Sqlite(path, { timeout: 60_000 });
  const foreignFile: Fault = {
    name: 'file is not a broker database',
    harmless: true,
    async run(rig) {
      const text = 'Not a database.\n'.repeat(1000);
      await writeFile(`${path}.txt`, text);
      const worker = rig.spawn({}, `${url}.txt`);
      assert.equal(await worker.ended, 1);
      assert.match(worker.log, /broker\.db\.txt.* is not/);
      assert.equal(await readFile(`${path}.txt`, 'utf8'), text);
    },
  };
  return {
    url,
    faults: [
      lasting('disk full', limitFiles('4096'), limitFiles('unlimited')),
      lasting(
        'file locked',
        () => locker.exec('BEGIN IMMEDIATE'),
        () => locker.exec('ROLLBACK'),
      ),
      foreignFile,
      fullQueue,
      ...deletions({ queue: 'spare', dead: 'spare.dead', suspect: 'spare.suspect' }, (name) => admin.deleteQueue(name)),
    ],
    async stop() {
      locker.close();
      await admin.close();
      await stop();
    },
  };
}
