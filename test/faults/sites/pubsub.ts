import { startProxy } from '../../brokers/proxy.ts';
import { strictPubsub } from '../../brokers/pubsub.ts';
import { deletions, lasting, type Site } from '../fault.ts';
import { networkFaults } from '../network-faults.ts';

export async function pubsubSite(): Promise<Site> {
  const { server, url, emulator, env, stop } = await strictPubsub.start();
  Object.assign(process.env, env);
  const proxy = await startProxy(server.port);
  const heal = () => server.heal();
  const deny = () => {
    server.inject({ code: 'PERMISSION_DENIED' });
    server.endStreams('', 'PERMISSION_DENIED');
  };
  const names = { queue: 'spare~queue', wait: 'spare~wait~1s', dead: 'spare~dead', suspect: 'spare~suspect' };
  return {
    url: url.replace(emulator, `127.0.0.1:${proxy.port}`),
    faults: [
      ...networkFaults(proxy),
      // A topic is never full. A spent quota is how it refuses publishes.
      lasting('queue full', () => server.inject({ method: 'Publish', code: 'RESOURCE_EXHAUSTED' }), heal),
      lasting('permissions withdrawn', deny, heal),
      ...deletions(names, (name) => server.deleteSubscriptions(name)),
    ],
    stop: () => proxy.stop().then(stop),
  };
}
