import type { TestBroker } from './broker.ts';
import { fauxqs } from './sqs-fauxqs.ts';
import { moto } from './sqs-moto.ts';

export type { Call, Fault, Fauxqs } from './sqs-fauxqs.ts';
export { fauxqs, moto };

const accountUrl = process.env.ACKORD_TEST_SQS_URL;

/** A real account, reached with the credentials of this process. What the tests create there is left behind. */
const account = (url: string): TestBroker => ({
  name: 'AWS account',
  missing: () => undefined,
  start: async () => ({ url, env: {}, stop: async () => {} }),
});

/** The emulators; or the account in `ACKORD_TEST_SQS_URL` alone, since their dummy keys would replace its credentials. */
export const sqsBrokers: TestBroker[] = accountUrl ? [account(accountUrl)] : [fauxqs, moto];
