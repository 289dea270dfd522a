import { pubsub } from '@ackord/pubsub';
import { pstest, pubsubBrokers } from '../brokers/pubsub.ts';
import { describeConformance } from './describe-conformance.ts';

const pstestLacks = {
  ordering: 'pstest ignores ordering keys',
  'flow-control': 'pstest sends all that it has',
  'delivery-counts': 'pstest has no dead-letter policy, which Pub/Sub needs to count',
};

for (const broker of pubsubBrokers) {
  describeConformance(broker, (url) => pubsub({ url }), broker === pstest ? pstestLacks : {});
}
