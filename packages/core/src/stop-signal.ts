/** One Ctrl-C can arrive twice: from the terminal, and passed on by a parent such as npm. */
const ECHO_TIME = 500;

/**
 * Calls `stop` on the first of these signals, and lets go of them once its echo has passed, so that a second Ctrl-C
 * acts as usual. Returns a function that gives up waiting for the first.
 */
export function onStopSignal(signals: readonly NodeJS.Signals[], stop: () => void, afterEcho?: () => void): () => void {
  let signalled = false;
  const unlisten = (): void => {
    for (const signal of signals) process.off(signal, onSignal);
  };
  const onSignal = (): void => {
    if (signalled) return;
    signalled = true;
    setTimeout(() => {
      afterEcho?.();
      unlisten();
    }, ECHO_TIME).unref();
    stop();
  };
  for (const signal of signals) process.on(signal, onSignal);
  return () => {
    if (!signalled) unlisten();
  };
}
