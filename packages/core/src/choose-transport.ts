import type { AppSettings } from './app-options.ts';
import { ConfigError } from './config-error.ts';
import type { Transport } from './transport/transport.ts';

/** For each URL scheme, without its colon, a function that loads the adapter. */
export type Schemes = Readonly<Record<string, (url: string) => Promise<Transport>>>;

const DEFAULT_URL = 'file:.ackord/broker.db';

/** Checks the choice of broker now, and gives a function that loads its transport. No error quotes the URL. */
export function chooseTransport(
  { url: given, transport, logger }: AppSettings,
  schemes: Schemes,
): () => Promise<Transport> {
  if (transport) return async () => transport;
  const known = Object.keys(schemes).map((scheme) => `${scheme}:`);
  if (known.length === 0)
    throw new ConfigError("createApp: transport is required; to choose one by url, import createApp from 'ackord'");

  const chosen = given?.trim() || process.env.ACKORD_URL?.trim();
  if (!chosen && process.env.NODE_ENV === 'production') {
    throw new ConfigError(
      `createApp: url is required in production; set ACKORD_URL, to ${DEFAULT_URL} if the embedded broker is meant`,
    );
  }
  const url = (chosen || DEFAULT_URL).replace(/^[a-z][a-z\d+.-]*:/i, (scheme) => scheme.toLowerCase());
  const scheme = known.find((each) => url.startsWith(each));
  const load = scheme && schemes[scheme.slice(0, -1)];
  if (!load)
    throw new ConfigError(
      `createApp: ${given?.trim() ? 'url' : 'ACKORD_URL'} must start with one of ${known.join(' ')}`,
    );
  return () => {
    if (!chosen) logger.warn({}, `No url or ACKORD_URL is set; using the embedded broker at ${DEFAULT_URL}`);
    return load(url);
  };
}
