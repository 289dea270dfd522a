import type { GateSet } from '../gates/gate-set.ts';
import type { Runtime } from '../runtime.ts';
import type { Background } from './background.ts';
import type { Dispatcher } from './dispatcher.ts';
import type { Plan } from './plan.ts';
import type { Runner } from './runner.ts';
import type { Settler } from './settler.ts';
import type { Sweep } from './sweep.ts';
import type { Vitals } from './vitals.ts';

/** The parts of one running consumer, as they know each other. */
export interface Scope {
  readonly runtime: Runtime;
  readonly plan: Plan;
  readonly vitals: Vitals;
  readonly background: Background;
  readonly sweep: Sweep;
  readonly gates: GateSet;
  readonly dispatcher: Dispatcher;
  readonly runner: Runner;
  readonly settler: Settler;
  /** While stopping: resolves when no handler keeps a key from passing to another worker. */
  readonly handover: Promise<unknown> | undefined;
}
