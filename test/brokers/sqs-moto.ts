import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, type TestBroker, trixieRoot } from './broker.ts';
import { emulatorAt, type SqsEmulator } from './sqs-emulator.ts';

// Debian's moto predates two changes to SQS: messages of 1 MiB, and the parameter MessageSystemAttributeNames. Its
// queues are not safe for parallel requests either, and a long poll does not see a FIFO group being taken or freed.
const LAUNCHER = `
import sys, threading, time
from moto.server import main
from moto.sqs import models, responses
models.MAXIMUM_MESSAGE_LENGTH = models.MAXIMUM_MESSAGE_SIZE_ATTR_UPPER_BOUND = responses.MAXIMUM_MESSAGE_LENGTH = 1 << 20
read = responses.SQSResponse._get_param
responses.SQSResponse._get_param = lambda self, name, *rest, **named: (
    name == "AttributeNames" and read(self, "MessageSystemAttributeNames") or read(self, name, *rest, **named))
lock = threading.RLock()
def locked(method):
    def call(*given, **named):
        with lock:
            return method(*given, **named)
    return call
for name in ["send_message", "receive_message", "delete_message", "change_message_visibility", "get_queue_attributes"]:
    setattr(models.SQSBackend, name, locked(getattr(models.SQSBackend, name)))
short_poll = models.SQSBackend.receive_message
def long_poll(self, queue, count, wait, *rest):
    end = time.time() + wait
    while not (messages := short_poll(self, queue, count, 0, *rest)) and time.time() < end:
        time.sleep(0.05)
    return messages
models.SQSBackend.receive_message = long_poll
main(sys.argv[1:])
`;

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
    const server = spawn('chroot', [trixieRoot, 'python3', '-c', LAUNCHER, '-H', '127.0.0.1', '-p', `${port}`], {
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
