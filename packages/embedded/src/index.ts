export { type Broker, type BrokerOptions, type ExchangeInfo, openBroker } from './broker/broker.ts';
export type { ConsumedMessage, ConsumeOptions, Consumer, TagOptions } from './broker/consumer.ts';
export type { FilterPolicy } from './broker/filter-policy.ts';
export type * from './broker/message.ts';
export type {
  Binding,
  ExchangeType,
  Modification,
  QueueCounts,
  QueueOptions,
  QueueSettings,
  ReceiveOptions,
} from './broker/settings.ts';
export type { EmbeddedConsumerOptions } from './consumer-options.ts';
export { type EmbeddedOptions, embedded } from './transport/embedded.ts';
