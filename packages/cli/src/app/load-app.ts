import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type App, beginInspection } from '@ackord/core';
import type { Command } from 'commander';
import { single } from '../arguments.ts';
import { EXIT, Failure, messageOf } from '../exit.ts';
import type { Session } from '../session.ts';

/** Which module holds the app, and under which name. */
export interface AppChoice {
  readonly app: string;
  readonly export?: string;
}

/** Other exported functions are never called unasked: they could do anything. */
const FACTORY_NAME = /^((create|make|build|get|setup|init)_?)?(app|worker|consumer)s?$/i;
/** How long a module that has called `start` may take to finish loading, or to start its next app. */
const AFTER_START = 1000;
/** How long a module that exports no app may take to start one. */
const UNTIL_START = 30_000;

export const withAppOptions = (command: Command): Command =>
  command
    .addOption(
      single(
        '--app <module>',
        'the JavaScript or TypeScript file that makes the app; it is loaded, never started',
      ).makeOptionMandatory(),
    )
    .addOption(single('--export <name>', 'which of its exports is the app, or a function that makes it'));

/** Resolves when the process has nothing more to do, or after `limit`. */
const quiet = (limit: number): Promise<undefined> =>
  new Promise((done) => {
    setTimeout(() => done(undefined), limit).unref();
    process.once('beforeExit', () => done(undefined));
  });

async function importModule(path: string): Promise<Record<string, unknown>> {
  // Without it, the code that jiti writes hands every method decorator a wrong descriptor.
  await import('reflect-metadata');
  const { createJiti } = await import('jiti');
  const jiti = createJiti(join(path, '..', 'ackord-loader.js'), {
    fsCache: false,
    interopDefault: false,
    tsconfigPaths: true,
  });
  const loaded = await jiti.import(path);
  // CommonJS has its exports under `default` when Node imports it, and is itself the export when it is required.
  const inner = Object(loaded).default ?? loaded;
  return {
    default: inner,
    ...(inner?.constructor === Object && inner),
    ...Object(loaded),
    ...(inner?.__esModule && inner),
  };
}

/** Watches the apps that a module makes, and picks the one that is meant. */
class Search {
  readonly #created = new Set<unknown>();
  readonly #started = new Set<App>();
  readonly #start: Promise<void>;

  constructor(session: Session) {
    this.#start = new Promise((onStart) =>
      beginInspection({
        options: session.appOptions,
        created: (app) => this.#created.add(session.adopt(app)),
        started: (app) => onStart(void this.#started.add(app)),
      }),
    );
  }

  async find(path: string, name: string | undefined): Promise<App[]> {
    const exported = (await this.#settle(importModule(path))) ?? {};
    const apps = name === undefined ? await this.#guess(exported) : await this.#resolve(named(exported, name));
    // Consumers are often added by a main function that is still running.
    if (!apps.some((app) => app.inspect.consumers().length > 0))
      await Promise.race([this.#start, quiet(apps.length > 0 ? AFTER_START * 5 : UNTIL_START)]);
    if (apps.length > 0) return apps;
    return this.#started.size > 0 ? [...this.#started] : ([...this.#created] as App[]);
  }

  async #guess(exported: Record<string, unknown>): Promise<App[]> {
    const values = await Promise.all(
      Object.entries(exported).map(([name, value]) =>
        name === 'default' || name === 'app' ? this.#settle(value) : [value],
      ),
    );
    const apps = this.#appsAmong(values.flat());
    if (apps.length > 0 || this.#started.size > 0) return apps;
    const factory = Object.entries(exported).find(
      ([name, value]) => isFactory(value) && (name === 'default' || FACTORY_NAME.test(name)),
    );
    return factory ? this.#resolve(factory[1]) : [];
  }

  async #resolve(value: unknown): Promise<App[]> {
    const made = await this.#settle(isFactory(value) ? value() : value);
    return this.#appsAmong([made, Object(made).app]);
  }

  #appsAmong(values: unknown[]): App[] {
    return [...new Set(values)].filter((value): value is App => this.#created.has(value));
  }

  /** Awaits a value, unless it waits for a `start`, which never ends. */
  #settle<Value>(value: Value | Promise<Value>): Promise<Value | undefined> {
    const idle = new Promise<undefined>((done) => process.once('beforeExit', () => done(undefined)));
    return Promise.race([value, idle, this.#start.then(() => quiet(AFTER_START))]);
  }
}

const isFactory = (value: unknown): value is () => unknown =>
  typeof value === 'function' && !String(value).startsWith('class');

function named(exported: Record<string, unknown>, name: string): unknown {
  if (Object.hasOwn(exported, name)) return exported[name];
  throw new Error(`it has no export ${name}, or waits for its app to start before it exports anything`);
}

/** Loads the user's module and gives its app, which cannot start, provision or send. */
export async function loadApp(session: Session, { app: file, export: name }: AppChoice): Promise<App> {
  const path = resolve(file);
  if (!existsSync(path)) throw new Failure(EXIT.notFound, `There is no file ${file}`);
  session.terminal.reserveOutput();
  const search = new Search(session).find(path, name).catch((error) => {
    throw new Failure(EXIT.usage, `${file} could not be loaded: ${messageOf(error).replace(/\s*\n\s*/g, ' ')}`);
  });
  const [app, ...others] = await session.unlessStopped(search);
  if (!app)
    throw new Failure(
      EXIT.usage,
      `${file} makes no app. Export the app or a function that returns it, and name that with --export.`,
    );
  if (others.length > 0)
    throw new Failure(EXIT.usage, `${file} makes ${others.length + 1} apps. Export each, and name one with --export.`);
  return app;
}
