import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface TcpProxy {
  port: number;
  /** How many connections are open through it. */
  connections(): number;
  /** Resets every open connection. New ones pass. */
  cut(): void;
  /** Resets every open connection, and each new one until `restore`. */
  refuse(): void;
  /** Holds all bytes for this many milliseconds, each way. */
  delay(milliseconds: number): void;
  /**
   * Swallows all bytes and closes, on open connections and on new ones until `restore`. Those connections stay dead
   * afterwards, as they do when a firewall forgets them: each end has to find that out by itself.
   */
  blackHole(): void;
  /** Ends every fault. */
  restore(): void;
  stop(): Promise<void>;
}

/** A TCP proxy from a free loopback port to `targetPort` on loopback, with faults to switch on. */
export async function startProxy(targetPort: number): Promise<TcpProxy> {
  const links = new Set<{ sockets: Socket[]; dead: boolean }>();
  let mode: 'pass' | 'refuse' | 'black-hole' = 'pass';
  let latency = 0;

  function forward(from: Socket, to: Socket, link: { dead: boolean }) {
    let queue = Promise.resolve();
    const later = (step: () => void) => {
      const due = Date.now() + latency;
      queue = queue.then(async () => {
        if (due > Date.now()) await sleep(due - Date.now());
        if (!link.dead) step();
      });
    };
    from.on('data', (chunk) => later(() => to.write(chunk) || to.destroyed || from.pause()));
    to.on('drain', () => from.resume());
    from.on('close', () => later(() => to.end(() => to.destroy())));
  }

  const server = createServer({ noDelay: true }, (client) => {
    client.on('error', () => {});
    if (mode === 'refuse') return void client.resetAndDestroy();
    const link = { sockets: [client], dead: mode === 'black-hole' };
    if (link.dead) {
      client.resume();
    } else {
      const target = connect({ port: targetPort, host: '127.0.0.1', noDelay: true }).on('error', () => {});
      link.sockets.push(target);
      forward(client, target, link);
      forward(target, client, link);
    }
    links.add(link);
    for (const socket of link.sockets) {
      socket.on('close', () => link.sockets.every(({ destroyed }) => destroyed) && links.delete(link));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const cut = () => {
    for (const socket of [...links].flatMap((link) => link.sockets)) {
      if (socket.readyState === 'open') socket.resetAndDestroy();
      else socket.destroy();
    }
  };
  return {
    port: (server.address() as AddressInfo).port,
    connections: () => links.size,
    cut,
    refuse() {
      mode = 'refuse';
      cut();
    },
    delay(milliseconds) {
      latency = milliseconds;
    },
    blackHole() {
      mode = 'black-hole';
      for (const link of links) {
        link.dead = true;
        for (const socket of link.sockets) socket.resume();
      }
    },
    restore() {
      mode = 'pass';
      latency = 0;
    },
    async stop() {
      mode = 'refuse';
      cut();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
