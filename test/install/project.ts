import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, vi } from 'vitest';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
export const firstProgram = /```ts\n(.*?)```/s.exec(readFileSync(join(repository, 'README.md'), 'utf8'))[1];

// A user's shell has none of what `npm run` and the test runner add.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|NODE_PATH|NODE_ENV|ACKORD_URL)/i.test(name),
  ),
);

export async function run(cwd, command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** An empty folder outside the checkout. */
export class Project {
  folder = mkdtempSync(join(tmpdir(), 'ackord-install-'));
  /** What a served program gets on top of a user's environment. */
  env = {};

  constructor() {
    this.write('package.json', '{ "private": true }');
  }

  write(name, content) {
    writeFileSync(join(this.folder, name), content);
  }

  run(command, ...args) {
    return run(this.folder, command, ...args);
  }

  /** Runs Node until its output matches, passes the match to `use`, and expects a clean exit on SIGTERM. */
  async serve(args, pattern, use = async (_match) => {}) {
    const child = spawn(process.execPath, args, { cwd: this.folder, env: { ...env, ...this.env } });
    const exited = once(child, 'exit');
    let output = '';
    const collect = (data) => {
      output += data;
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    try {
      await vi.waitFor(() => expect(output).toMatch(pattern), { timeout: 30_000 });
      await use(pattern.exec(output));
    } finally {
      child.kill('SIGTERM');
    }
    return (await exited)[0];
  }

  async runFirstProgram(file = 'first.mjs', source = firstProgram) {
    if (source) this.write(file, source);
    expect(await this.serve([file], /Charged on attempt 2: \{ id: 'A1', cents: 4200 \}/)).toBe(0);
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
