import { sqs } from '@ackord/sqs';
import { sqsBrokers } from '../brokers/sqs.ts';
import { describeConformance } from './describe-conformance.ts';

for (const broker of sqsBrokers) describeConformance(broker, (url) => sqs({ url }));
