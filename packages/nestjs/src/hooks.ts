import { type App, ConfigError } from '@ackord/core';
import type { ModulesContainer } from '@nestjs/core';
import { discover } from './discover.ts';

// Nest calls each hook module by module, in the order of their `distance` from the root: the farthest first at start
// and, since Nest 11, last at shutdown. It has no public way to ask for the first or the last turn, and an imported
// module's `onModuleDestroy` would come after the root's providers have closed their databases. So each of these two
// classes has a module of its own, and moves it to one end. Nest sorts only once every provider has been built.
function moveModuleOf(provider: object, modules: ModulesContainer, distance: number): void {
  const [host, another] = [...modules.values()].filter(({ providers }) => providers.has(provider.constructor));
  if (!host || another)
    throw new ConfigError('AckordModule: import forRoot or forRootAsync once; the module is global');
  host.distance = distance;
}

/** First to start and last to end: finds the consumers, and closes the connection. */
export class OuterHooks {
  readonly #app: App;
  readonly #modules: ModulesContainer;

  constructor(app: App, modules: ModulesContainer) {
    this.#app = app;
    this.#modules = modules;
    moveModuleOf(this, modules, Number.POSITIVE_INFINITY);
  }

  onModuleInit(): void {
    for (const instance of discover(this.#modules)) this.#app.register(instance);
  }

  /** Nest 10 shuts down in the order in which it starts, so there this comes first. */
  onModuleDestroy(): Promise<void> {
    return this.#app.drain();
  }

  onApplicationShutdown(): Promise<void> {
    return this.#app.stop();
  }
}

/** Last to start and first to end, so that handlers run only while every provider is up. */
export class InnerHooks {
  readonly #app: App;

  constructor(app: App, modules: ModulesContainer) {
    this.#app = app;
    moveModuleOf(this, modules, Number.NEGATIVE_INFINITY);
  }

  onApplicationBootstrap(): Promise<void> {
    return this.#app.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.#app.drain();
  }
}
