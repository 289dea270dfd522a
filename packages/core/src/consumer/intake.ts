/** How messages come in on a line: by polls or by a stream. */
export interface Intake {
  /** Whether the broker may still send more than the line's capacity, for having been asked before that shrank. */
  readonly overAsked: boolean;
  /** Whether so many unsent acks can wait for more without holding up the flow. */
  acksMayWait(count: number): boolean;
  /** Resolves once attached. */
  start(): Promise<void>;
  /** Hears that the line's capacity changed. */
  resize(): void;
  /** Hears that the line may have room again. */
  refill(): void;
  /** Resolves when nothing more can arrive. Never rejects. */
  stop(): Promise<void>;
}
