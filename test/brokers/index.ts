import type { TestBroker } from './broker.ts';
import { embeddedBrokers } from './embedded.ts';
import { pubsubBrokers } from './pubsub.ts';
import { rabbitmqBrokers } from './rabbitmq.ts';
import { sqsBrokers } from './sqs.ts';

export { describeBroker } from './describe-broker.ts';
export { embeddedBrokers, pubsubBrokers, rabbitmqBrokers, sqsBrokers };

/** Every broker of every transport. */
export const allBrokers: TestBroker[] = [...embeddedBrokers, ...rabbitmqBrokers, ...sqsBrokers, ...pubsubBrokers];
