#!/usr/bin/env node
import { runCommand } from '@ackord/cli';
import { createApp } from './index.ts';

// A module loaded by `--app` may have opened a server or a pool that would keep the process alive.
void runCommand(createApp, process.argv.slice(2)).then((code) => process.stderr.write('', () => process.exit(code)));
