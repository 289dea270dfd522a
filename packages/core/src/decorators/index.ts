export { hasConsumers } from './consumers-of.ts';
export { Consume, ConsumeBatch, Retry, Use } from './decorators.ts';
export type { ClassOrMethodDecorator, HandlerDecorator } from './notes.ts';
