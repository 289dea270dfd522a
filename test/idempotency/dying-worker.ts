// Claims a message in Redis, and dies in its handler.
import { createApp, idempotent, redisStore } from 'ackord';
import { Redis } from 'ioredis';

const [url, redisUrl] = process.argv.slice(2) as [string, string];
const app = createApp({ url });
const use = [idempotent({ store: redisStore(new Redis(redisUrl)), lease: '2s' })];
app.consume('killed', { lease: '1s', use }, () => process.kill(process.pid, 'SIGKILL'));
await app.send('killed', {}, { id: 'one' });
await app.start();
