export type { RabbitmqConsumerOptions } from './block.ts';
export type { RabbitmqOptions } from './options.ts';
export { rabbitmq } from './transport.ts';
