import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, type TestBroker, trixieRoot } from './broker.ts';
import { emulatorAt, type SqsEmulator } from './sqs-emulator.ts';

/** SQS and SNS as moto emulates them: slow, and written independently of fauxqs. */
export const moto: TestBroker<SqsEmulator> = {
  name: 'moto',
  missing() {
    if (!existsSync(join(trixieRoot, 'usr/lib/python3/dist-packages/moto'))) return 'Run .ci/install to get moto.';
    return process.getuid?.() === 0 ? undefined : 'moto runs in a chroot, which needs root.';
  },
  async start() {
    const port = await freePort();
    const emulator = emulatorAt(port);
    const server = spawn('chroot', [trixieRoot, 'python3', '-m', 'moto.server', '-H', '127.0.0.1', '-p', `${port}`], {
      env: { PATH: '/usr/sbin:/usr/bin:/sbin:/bin', ...emulator.env },
      stdio: 'ignore',
    });
    const exited = once(server, 'exit');
    const kill = () => server.kill('SIGKILL');
    process.once('exit', kill);
    const stop = async () => {
      process.off('exit', kill);
      kill();
      await exited;
    };
    const answers = () =>
      fetch(`${emulator.clientConfig.endpoint}/moto-api/data.json`).then(
        (response) => response.ok,
        () => false,
      );
    for (const deadline = Date.now() + 120_000; !(await answers()); await sleep(100)) {
      if (server.exitCode === null && Date.now() < deadline) continue;
      await stop();
      throw new Error('moto did not start');
    }
    return { ...emulator, stop };
  },
};
