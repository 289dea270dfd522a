import { type App, createApp, type Schemes } from '@ackord/core';
import { ConfigurableModuleBuilder, type DynamicModule, type Provider } from '@nestjs/common';
import { ModulesContainer } from '@nestjs/core';
import { AckordHealthIndicator } from './health-indicator.ts';
import { InnerHooks, OuterHooks } from './hooks.ts';
import { nestLogger } from './logger.ts';
import { ACKORD_APP, type AckordAsyncOptions, type AckordModuleOptions } from './options.ts';
import { AckordPublisher } from './publisher.ts';

const { ConfigurableModuleClass, MODULE_OPTIONS_TOKEN } = new ConfigurableModuleBuilder<AckordModuleOptions>({
  // Nest 10 would otherwise take two imports with different options for one, and drop the second.
  alwaysTransient: true,
})
  .setFactoryMethodName('createAckordOptions')
  .build();

const onApp = (type: new (app: App, modules: ModulesContainer) => object): Provider => ({
  provide: type,
  inject: [ACKORD_APP, ModulesContainer],
  useFactory: (app: App, modules: ModulesContainer) => new type(app, modules),
});

class AckordConsumersModule {}

/** A global module that runs the `@Consume` methods of providers and controllers, and provides `AckordPublisher`. */
// biome-ignore lint/complexity/noStaticOnlyClass: Nest knows a module by its class
export class AckordModule {
  /** Which adapter serves which URLs. `ackord/nestjs` fills it in; without it, give a `transport`. */
  protected static readonly schemes: Schemes = {};

  /** Import this once, in the root module. */
  static forRoot(options: AckordModuleOptions = {}): DynamicModule {
    // biome-ignore lint/complexity/noThisInStatic: a subclass has its own schemes
    return this.forRootAsync({ useFactory: () => options });
  }

  /** As `forRoot`, with options that come from other providers. */
  static forRootAsync(options: AckordAsyncOptions): DynamicModule {
    // biome-ignore lint/complexity/noThisInStatic: as above
    const { schemes } = this;
    const { imports = [], providers = [] } = ConfigurableModuleClass.registerAsync(options);
    const app: Provider = {
      provide: ACKORD_APP,
      inject: [MODULE_OPTIONS_TOKEN],
      useFactory: ({ use = [], logger = nestLogger(), ...rest }: AckordModuleOptions) =>
        createApp({ ...rest, logger }, schemes).use(...use),
    };
    return {
      module: AckordModule,
      global: true,
      imports: [...imports, { module: AckordConsumersModule, providers: [onApp(InnerHooks)] }],
      providers: [...providers, app, onApp(OuterHooks), onApp(AckordPublisher), onApp(AckordHealthIndicator)],
      exports: [ACKORD_APP, AckordPublisher, AckordHealthIndicator],
    };
  }
}
