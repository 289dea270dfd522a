import { pubsub } from '@ackord/pubsub';
import { pstest, pubsubBrokers } from '../brokers/pubsub.ts';
import { describeConformance } from './describe-conformance.ts';

const pstestLacks = { ordering: 'pstest ignores ordering keys', 'flow-control': 'pstest sends all that it has' };

for (const broker of pubsubBrokers) {
  describeConformance(broker, (url) => pubsub({ url }), broker === pstest ? pstestLacks : {});
}
