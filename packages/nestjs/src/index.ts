export { AckordModule } from './ackord-module.ts';
export { AckordHealthIndicator, type AckordHealthResult } from './health-indicator.ts';
export { ACKORD_APP, type AckordAsyncOptions, type AckordModuleOptions, type AckordOptionsFactory } from './options.ts';
export { AckordPublisher } from './publisher.ts';
