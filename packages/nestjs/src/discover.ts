import { ConfigError, hasConsumers } from '@ackord/core';
import type { ModulesContainer } from '@nestjs/core';

/** Every provider and controller with a `@Consume` method, once each, whatever aliases it has. */
export function discover(modules: ModulesContainer): object[] {
  const found = new Set<object>();
  for (const { providers, controllers } of modules.values()) {
    for (const wrapper of [...providers.values(), ...controllers.values()]) {
      if (wrapper.isAlias) continue;
      if (wrapper.isDependencyTreeStatic() && !wrapper.isTransient) {
        if (hasConsumers(wrapper.instance)) found.add(wrapper.instance);
      } else if (hasConsumers(wrapper.metatype?.prototype)) {
        const scope = wrapper.isTransient ? 'is transient' : 'is request-scoped, or depends on a provider that is';
        throw new ConfigError(
          `${wrapper.metatype?.name} has @Consume methods but ${scope}, so Nest has no single instance of it. ` +
            'Make it a singleton, and get scoped providers in its handler with ModuleRef.resolve().',
        );
      }
    }
  }
  return [...found];
}
