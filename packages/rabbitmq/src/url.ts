import { ConfigError } from '@ackord/core/transport';

/** One node of a cluster. */
export interface Host {
  readonly hostname: string;
  readonly port: number;
}

/** What an AMQP URL says. */
export interface ParsedUrl {
  readonly secure: boolean;
  readonly hosts: readonly Host[];
  readonly username: string;
  readonly password: string;
  readonly vhost: string;
  readonly query: Readonly<Record<string, string>>;
}

// `URL` cannot read a list of hosts, so that part is taken out first.
const PARTS = /^(amqps?):\/\/(?:([^/?#]*)@)?([^/?#@]*)(?:\/([^/?#@]*))?(?:\?([^#]*))?$/i;

// No part of the text is repeated: in a URL that is wrong, any part may be the password.
const malformed = (): ConfigError =>
  new ConfigError(
    'rabbitmq: url must look like amqp://user:password@host:5672,other-host/vhost?option=value, ' +
      'with any % / ? # in the user, password or vhost percent-encoded',
  );

// Anything else in a query is likely the rest of a password that holds a `?` or `&`.
const isOption = ([name, value]: [string, string]): boolean =>
  /^\w+$/.test(name) && (!value.includes('@') || /(Url|File|Name)$/.test(name));

function read(url: string): ParsedUrl {
  const [, scheme, login = '', hosts, vhost, search] = PARTS.exec(url.trim()) ?? [];
  const query = Object.fromEntries(new URLSearchParams(search));
  if (scheme === undefined || !Object.entries(query).every(isOption)) throw malformed();
  const secure = scheme.toLowerCase() === 'amqps';
  const [username = '', ...password] = (login || 'guest:guest').split(':').map(decodeURIComponent);
  return {
    secure,
    hosts: (hosts || 'localhost').split(',').map((host) => {
      const { hostname, port } = new URL(`amqp://${host.trim()}`);
      if (!hostname) throw malformed();
      return { hostname: hostname.replace(/^\[|\]$/g, ''), port: Number(port || (secure ? 5671 : 5672)) };
    }),
    username,
    password: password.join(':'),
    vhost: decodeURIComponent(vhost || '/'),
    query,
  };
}

/** Reads an AMQP URL, which may name several hosts. */
export function parseUrl(url: string): ParsedUrl {
  try {
    return read(url);
  } catch {
    throw malformed();
  }
}
