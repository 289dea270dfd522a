import type { App } from '@ackord/core';
import { onStopSignal } from '@ackord/core/transport';
import { type Command, InvalidArgumentError } from 'commander';
import { examples, filled, single } from '../arguments.ts';
import { collectEarly } from '../collect-early.ts';

const HELP = `
It listens on 127.0.0.1 and prints a link with a token that is made for this run.
${examples('ackord ui', 'ackord ui billing shipping', 'ackord ui --read-only --port 4680')}`;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a port from 0 to 65535.');
  return Number(text);
}

const addName = (name: string, earlier: string[] = []): string[] => [...earlier, filled(name)];

/** Where the broker is, without credentials or options. */
const placeOf = (url: string | undefined): string | undefined => url?.replace(/\?.*/s, '').replace(/\/\/.*@/s, '//');

/** Adds `ackord ui`, which serves the dashboard until a signal ends it. */
export function addUiCommand(program: Command, openApp: () => Promise<App>): void {
  program
    .command('ui')
    .description('serve a dashboard of queues and dead letters on this machine')
    .argument('[queue...]', 'the queues to show (default: all that the broker lists)', addName)
    .addOption(single('--port <port>', 'the port to listen on (default: a free one)', parsePort))
    .option('--read-only', 'refuse to redrive, edit or purge')
    .addHelpText('after', HELP)
    .hook('preAction', collectEarly)
    .action(async (queues: string[], _, command: Command) => {
      const { port, readOnly = false, json, url } = command.optsWithGlobals();
      const { startDashboard } = await import('./server.ts');
      const place = placeOf(url || process.env.ACKORD_URL);
      const dashboard = await startDashboard(await openApp(), { queues, port, readOnly, place });
      const signalled = new Promise<void>((resolve) => onStopSignal(SIGNALS, resolve));
      process.stdout.write(`${json ? JSON.stringify({ url: dashboard.url, readOnly }) : dashboard.url}\n`);
      if (!json)
        process.stderr.write(`Open this link for the ${readOnly ? 'read-only ' : ''}dashboard. Ctrl-C stops it.\n`);
      await signalled;
      await dashboard.close();
    });
}
