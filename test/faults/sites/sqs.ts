import { startProxy } from '../../brokers/proxy.ts';
import { type Fauxqs, fauxqs } from '../../brokers/sqs.ts';
import { emulatorAt } from '../../brokers/sqs-emulator.ts';
import { deletions, lasting, type Site } from '../fault.ts';
import { networkFaults } from '../network-faults.ts';

export async function sqsSite(): Promise<Site> {
  const broker = await fauxqs.start();
  Object.assign(process.env, broker.env);
  const proxy = await startProxy(Number(new URL(broker.clientConfig.endpoint).port));
  const injected = (name: string, decide: Parameters<Fauxqs['inject']>[0]) => {
    let heal: () => void;
    return lasting(
      name,
      () => (heal = broker.inject(decide)),
      () => heal(),
    );
  };
  return {
    url: emulatorAt(proxy.port).url,
    faults: [
      ...networkFaults(proxy),
      // A queue of SQS is never full. Throttling is how it refuses sends.
      injected('queue full', ({ action }) =>
        action === 'SendMessageBatch' ? { error: 'RequestThrottled' } : undefined,
      ),
      injected('permissions withdrawn', () => ({ error: 'AccessDenied', status: 403 })),
      ...deletions({ queue: 'spare', dead: 'spare-dead', suspect: 'spare-suspect' }, broker.deleteQueue),
    ],
    stop: () => proxy.stop().then(broker.stop),
  };
}
