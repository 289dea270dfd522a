import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { rabbitmq } from 'ackord/rabbitmq';
import { afterAll } from 'vitest';
import { freePort } from '../brokers/broker.ts';
import { configured, onEachRabbit, range, type Scene } from './scene.ts';

const folder = mkdtempSync(join(tmpdir(), 'ackord-tls-'));
const [caFile, certFile, keyFile] = ['ca', 'cert', 'key'].map((name) => join(folder, `${name}.pem`));
afterAll(() => rmSync(folder, { recursive: true }));

let tlsPort = 0;
let httpsPort = 0;

function makeCertificate(cert: string, key: string, ...more: string[]) {
  const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '2', '-keyout', key, '-out', cert];
  execFileSync('openssl', [...request, ...more], { stdio: 'ignore' });
}

// One certificate serves both the server and the client.
async function strictServer() {
  const caKey = join(folder, 'ca-key.pem');
  makeCertificate(caFile, caKey, '-subj', '/CN=authority');
  const leaf = ['-addext', 'subjectAltName=IP:127.0.0.1', '-addext', 'basicConstraints=CA:FALSE'];
  makeCertificate(certFile, keyFile, '-subj', '/CN=guest', '-CA', caFile, '-CAkey', caKey, ...leaf);
  [tlsPort, httpsPort] = [await freePort(), await freePort()];
  const files = {
    'ca.pem': readFileSync(caFile),
    'cert.pem': readFileSync(certFile),
    'key.pem': readFileSync(keyFile),
    enabled_plugins: '[rabbitmq_management, rabbitmq_auth_mechanism_ssl].',
  };
  const config = `
listeners.ssl.1 = 127.0.0.1:${tlsPort}
ssl_options.cacertfile = $DIR/ca.pem
ssl_options.certfile = $DIR/cert.pem
ssl_options.keyfile = $DIR/key.pem
ssl_options.verify = verify_peer
ssl_options.fail_if_no_peer_cert = false
auth_mechanisms.1 = PLAIN
auth_mechanisms.2 = EXTERNAL
ssl_cert_login_from = common_name
management.ssl.ip = 127.0.0.1
management.ssl.port = ${httpsPort}
management.ssl.certfile = $DIR/cert.pem
management.ssl.keyfile = $DIR/key.pem
max_message_size = 100000
channel_max = 32
frame_max = 16384`;
  return { config, files };
}

async function roundTrip(scene: Scene, options: Parameters<Scene['app']>[0]) {
  const app = scene.app(options);
  const bodies: unknown[] = [];
  app.consume('work', ({ body }) => bodies.push(body));
  await app.start();
  await app.send('work', 'hello');
  await scene.eventually(() => bodies).toEqual(['hello']);
  await app.stop();
}

const failureOf = (scene: Scene, url: string) => roundTrip(scene, { url, startTimeout: '20s' }).catch((error) => error);

onEachRabbit((scenario, alone) => {
  scenario('a virtual host, user and password may hold any character', async (scene) => {
    const { server } = scene.broker;
    const [vhost, user, password] = [`${scene.vhost}/é #`, `${scene.vhost}@x`, 'p:@/?#%é ,'].map(encodeURIComponent);
    await server.createVhost(decodeURIComponent(vhost));
    await server.api('PUT', `users/${user}`, { password: decodeURIComponent(password), tags: 'management' });
    await server.api('PUT', `permissions/${vhost}/${user}`, { configure: '.*', write: '.*', read: '.*' });
    await roundTrip(scene, { url: scene.managed(`amqp://${user}:${password}@${new URL(scene.url).host}/${vhost}`) });
    scene.expect(await server.api('GET', `queues/${vhost}/work`)).toMatchObject({ type: 'quorum' });
    await server.api('DELETE', `vhosts/${vhost}`);
    await server.api('DELETE', `users/${user}`);
  });

  scenario('a refused login names its cause, and never the password', async (scene) => {
    const { host } = new URL(scene.url);
    const api = new URL(scene.broker.server.managementUrl).host;
    const causes = {
      [`amqp://guest:s3cret@${host}`]: 'refused the login',
      [`${scene.url}-missing`]: 'refused the virtual host',
      [`${scene.url}?managementUrl=http://guest:s3cret@${api}`]: 'the management tag',
      [`${scene.url}?managementUrl=http://${api}/elsewhere`]: 'check managementUrl',
    };
    for (const [url, cause] of Object.entries(causes)) {
      const error = await failureOf(scene, url);
      scene.expect(error).toMatchObject({ kind: 'fatal', message: scene.expect.stringContaining(cause) });
      scene.expect(inspect([error, scene.logs], { depth: 20, showHidden: true })).not.toContain('s3cret');
    }
  });

  alone('TLS checks the server, for AMQP and for the management API', async (scene) => {
    const url = `amqps://127.0.0.1:${tlsPort}/${scene.vhost}`;
    scene
      .expect(await failureOf(scene, url))
      .toMatchObject({ kind: 'fatal', message: scene.expect.stringContaining('caFile') });
    await roundTrip(scene, { url: `${url}?caFile=${caFile}&managementUrl=https://127.0.0.1:${httpsPort}` });
    await roundTrip(scene, { transport: rabbitmq({ url, tls: { ca: readFileSync(caFile) } }) });
  });

  alone('a client certificate logs in without a password', async (scene) => {
    const url = `amqps://nobody:wrong@127.0.0.1:${tlsPort}/${scene.vhost}?authMechanism=external&caFile=${caFile}`;
    scene.expect((await failureOf(scene, url)).message).toContain('check the client certificate');
    await roundTrip(scene, { url: `${url}&certFile=${certFile}&keyFile=${keyFile}` });
  });

  alone('a producer can have more targets than the server allows it channels', async (scene) => {
    const queues = range(80).map((index) => `q${index}`);
    for (const queue of queues) await scene.channel.assertQueue(queue);
    const app = scene.app();
    await Promise.all(queues.map((queue) => app.send(queue, 1)));
    for (const queue of queues) await app.send(queue, 2);
    for (const queue of queues) scene.expect(await scene.ready(queue)).toBe(2);
  });

  alone("what exceeds the server's own limits is refused alone", async (scene) => {
    await scene.channel.assertQueue('work');
    const app = scene.app();
    const before = range(20).map((index) => app.send('work', index));
    const large = app.send('work', 'x'.repeat(200_000)).catch((error) => error.kind);
    const wide = app.send('work', 0, { headers: { wide: 'x'.repeat(20_000) } }).catch((error) => error.kind);
    await Promise.all([...before, ...range(20).map((index) => app.send('work', index))]);
    scene.expect([await large, await wide]).toEqual(['too-large', 'too-large']);
    scene.expect(await scene.ready('work')).toBeGreaterThanOrEqual(40);
  });
}, configured(strictServer));
