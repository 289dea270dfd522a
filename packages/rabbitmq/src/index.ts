export type { RabbitmqConsumerOptions } from './consumer-options.ts';
export type { RabbitmqOptions } from './options.ts';
export { rabbitmq } from './transport.ts';
