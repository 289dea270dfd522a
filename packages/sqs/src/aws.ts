import { BrokerError, ConfigError, type TransportContext } from '@ackord/core/transport';
import type * as SnsSdk from '@aws-sdk/client-sns';
import type * as SqsSdk from '@aws-sdk/client-sqs';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Reference } from './names.ts';
import type { Settings } from './options.ts';
import { importSdk, Service } from './service.ts';
import { Sockets } from './sockets.ts';

/** SQS and SNS, as one connected transport sees them. */
export interface Aws extends TransportContext {
  readonly settings: Settings;
  readonly region: string;
  readonly sqs: Service<typeof SqsSdk>;
  /** Loads the SNS client on first use. */
  sns(): Promise<Service<typeof SnsSdk>>;
  /** Runs a long poll once that leaves sockets for other calls. */
  inTurn<Result>(poll: () => Promise<Result>): Promise<Result>;
  close(): void;
}

/** Whoever lacks the first is spared a second failed start for the one that topics need. */
const BOTH_CLIENTS = '@aws-sdk/client-sqs @aws-sdk/client-sns';

/** Core repeats failed calls, so the SDK repeats none. */
const ownClientConfig = ({ handlerOptions }: Sockets) => ({
  maxAttempts: 1,
  cacheMiddleware: true,
  requestHandler: handlerOptions,
});

/** Keeps long polls to half of the sockets of a user's client. */
function shareSockets(client: SqsSdk.SQSClient, { logger }: TransportContext): Aws['inTurn'] {
  let limit: LimitFunction | undefined;
  let warned = false;
  return (poll) => {
    if (!limit) {
      // The handler knows its agents by now, since finding the queue took a call.
      const { httpAgent, httpsAgent } = Object(client.config.requestHandler).httpHandlerConfigs?.() ?? {};
      limit = pLimit(Math.ceil((httpAgent ?? httpsAgent)?.maxSockets / 2) || 25);
    }
    if (limit.activeCount >= limit.concurrency && !warned) {
      warned = true;
      logger.warn({ polls: limit.concurrency }, 'Polls are waiting for sockets. Raise maxSockets on the SQS client');
    }
    return limit(poll);
  };
}

async function regionOf(client: SqsSdk.SQSClient, wanted: string | undefined): Promise<string> {
  const region = await client.config.region().catch(() => undefined);
  if (!region) throw new ConfigError('SQS needs a region: write the URL as sqs://REGION, or set AWS_REGION');
  if (wanted && wanted !== region)
    throw new ConfigError(`sqs(): the URL names the region ${wanted}, but the client is for ${region}`);
  return region;
}

/** Loads the SDK and makes the clients. It makes no call. */
export async function connect(settings: Settings, context: TransportContext): Promise<Aws> {
  const { endpoint, snsEndpoint = endpoint, snsClient, requestTimeout } = settings;
  const sdk = await importSdk('@aws-sdk/client-sqs', () => import('@aws-sdk/client-sqs'), BOTH_CLIENTS);
  const sockets = new Sockets(settings);
  const client =
    settings.client ??
    new sdk.SQSClient({
      ...ownClientConfig(sockets),
      region: settings.region,
      endpoint,
      useQueueUrlAsEndpoint: false,
    });
  const region = await regionOf(client, settings.region);
  const sqs = new Service('sqs', sdk, client, settings.client ? undefined : sockets, requestTimeout);

  let sns: Service<typeof SnsSdk> | undefined;
  let closed = false;
  const loadSns = async (): Promise<Service<typeof SnsSdk>> => {
    if (settings.client?.config.endpoint && !snsClient && !snsEndpoint)
      throw new ConfigError('sqs(): the client has an endpoint of its own, so topics need snsClient or snsEndpoint');
    const snsSdk = await importSdk('@aws-sdk/client-sns', () => import('@aws-sdk/client-sns'));
    if (closed) throw new BrokerError('transient', 'The SQS transport is closed');
    const { credentials } = client.config;
    sns ??= new Service(
      'sns',
      snsSdk,
      snsClient ?? new snsSdk.SNSClient({ ...ownClientConfig(sockets), region, endpoint: snsEndpoint, credentials }),
      snsClient ? undefined : sockets,
      requestTimeout,
    );
    return sns;
  };

  return {
    clock: context.clock,
    logger: context.logger,
    provision: context.provision,
    settings,
    region,
    sqs,
    sns: async () => sns ?? loadSns(),
    inTurn: settings.client ? shareSockets(client, context) : (poll) => poll(),
    close() {
      closed = true;
      sqs.close();
      sns?.close();
    },
  };
}

/** Refuses a URL or ARN of another region, where the same name would be another queue. */
export function checkRegion(aws: Aws, { stem, region }: Reference): void {
  if (region && region !== aws.region)
    throw new ConfigError(`'${stem}' is in ${region}, but this app is in ${aws.region}. Use an app for each region`);
}
