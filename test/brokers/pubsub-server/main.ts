// Runs the server as its own process: tsx main.ts [PORT]. A parent with an IPC channel can call its methods.
import { PubsubServer } from './server.ts';

const server = await new PubsubServer().listen(Number(process.argv[2] ?? 0));
process.on('message', ({ id, method, args }) => process.send({ id, result: server[method](...args) }));
process.on('disconnect', () => process.exit());
console.log(`127.0.0.1:${server.port}`);
