/**
 * - `idle`: the app has not been started.
 * - `paused`: a gate lets nothing in, as after `pause()` or with a circuit breaker open.
 * - `recovering`: detached from the broker, or unable to settle. It keeps trying.
 * - `stuck`: handlers that have outlived their timeout take every slot, or keep an ordering key locked.
 */
export type ConsumerState =
  'idle' | 'starting' | 'consuming' | 'paused' | 'recovering' | 'stuck' | 'stopping' | 'stopped';

/** How one consumer is doing. */
export interface ConsumerHealth {
  readonly queue: string;
  /** Whether it is `consuming`, or `paused` on purpose. */
  readonly ok: boolean;
  readonly state: ConsumerState;
  /** Why it is not `consuming`. */
  readonly detail?: string | undefined;
  /** Messages in an attempt. */
  readonly inFlight: number;
  /** Messages held from the broker, those in flight included. */
  readonly held: number;
  /** In milliseconds. */
  readonly oldestInFlightAge: number | undefined;
  readonly lastBrokerContact: Date | undefined;
  /** The last trouble of the consumer itself. A handler's failures are not among them. */
  readonly lastError: { readonly message: string; readonly at: Date } | undefined;
}

/** How an app is doing. It is `ok` when it is started and so is each consumer. */
export interface Health {
  readonly ok: boolean;
  readonly consumers: readonly ConsumerHealth[];
}

/** The health of a consumer that is not running. */
export const inactiveHealth = (queue: string, state: ConsumerState): ConsumerHealth => ({
  queue,
  ok: false,
  state,
  inFlight: 0,
  held: 0,
  oldestInFlightAge: undefined,
  lastBrokerContact: undefined,
  lastError: undefined,
});
