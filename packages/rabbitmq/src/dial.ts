import { BrokerError } from '@ackord/core/transport';
import { type ChannelModel, connect, credentials } from 'amqplib';
import type { Settings } from './options.ts';
import type { Host } from './url.ts';

function explain(error: Error & { code?: string }, { hostname, port }: Host, settings: Settings): BrokerError {
  const at = `RabbitMQ at ${hostname}:${port}`;
  const fatal = (text: string): BrokerError => new BrokerError('fatal', `${at} ${text}`, { cause: error });
  if (/ACCESS.REFUSED|SASL mechanism/.test(error.message)) {
    const login = settings.authMechanism === 'plain' ? 'the user and password in the URL' : 'the client certificate';
    return fatal(`refused the login; check ${login}`);
  }
  if (error.message.startsWith('Expected ConnectionOpenOk')) {
    return fatal(`refused the virtual host '${settings.vhost}'; check that it exists and that the user may use it`);
  }
  if (/CERT|SIGNATURE|^ERR_(TLS|SSL|OSSL)/.test(String(error.code))) {
    return fatal(`failed the TLS handshake (${error.message.trim()}); check the port, caFile, certFile and keyFile`);
  }
  const cause = error.name === 'AbortError' ? 'no answer in time' : error.message || error.code;
  return new BrokerError('transient', `${at} cannot be reached: ${cause}`, { cause: error });
}

/** Opens one connection to one host. Aborting `attempt` destroys its socket. */
export async function dial(
  host: Host,
  settings: Settings,
  purpose: string,
  attempt: AbortController,
): Promise<ChannelModel> {
  const { secure, username, password, vhost, tls } = settings;
  const address = { ...host, protocol: secure ? 'amqps' : 'amqp', vhost: encodeURIComponent(vhost) };
  const socket = {
    ...tls,
    noDelay: true,
    signal: attempt.signal,
    credentials: settings.authMechanism === 'plain' ? credentials.plain(username, password) : credentials.external(),
    clientProperties: { connection_name: `${settings.connectionName} (${purpose})` },
  };
  const timer = setTimeout(() => attempt.abort(), settings.connectTimeout);
  try {
    return await connect({ ...address, heartbeat: settings.heartbeat }, socket);
  } catch (error) {
    throw explain(error as Error, host, settings);
  } finally {
    clearTimeout(timer);
  }
}
