import type { App } from '../app.ts';
import type { AppOptions } from '../app-options.ts';
import { ConfigError } from '../config-error.ts';

/** A tool that loads a program to look at its apps. */
export interface Inspection {
  /** These replace the options of every app. A `url` also replaces a `transport`. */
  readonly options: AppOptions;
  created(app: App): void;
  /** The program asked the app to start. That call never settles, so nothing that follows it runs. */
  started(app: App): void;
}

// The program may bring its own copy of Ackord, of another release.
const KEY = Symbol.for('ackord.inspection');
const shared = globalThis as { [KEY]?: Inspection };

/** From now on, no app of this process starts, provisions or sends. For tools such as `ackord doctor`. */
export function beginInspection(inspection: Inspection): void {
  shared[KEY] = inspection;
}

export const currentInspection = (): Inspection | undefined => shared[KEY];

/** An app's options, with those of the inspection, if there is one, laid over them. */
export function inspectedOptions(options: AppOptions): AppOptions {
  const laid = shared[KEY]?.options;
  return laid ? { ...options, ...(laid.url && { transport: undefined }), ...laid, provision: 'none' } : options;
}

export function refuseUnderInspection(call: string): void {
  if (shared[KEY])
    throw new ConfigError(
      `${call}: the program is only being inspected; make this call after start(), not as it loads`,
    );
}
