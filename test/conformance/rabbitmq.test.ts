import { rabbitmq } from '@ackord/rabbitmq';
import { rabbitmqBrokers } from '../brokers/rabbitmq.ts';
import { describeConformance } from './describe-conformance.ts';

for (const broker of rabbitmqBrokers) describeConformance(broker, (url) => rabbitmq({ url }));
