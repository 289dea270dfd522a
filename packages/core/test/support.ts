import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createApp } from 'ackord';
import { createTestKit } from 'ackord/testing';
import { onTestFinished } from 'vitest';

export function recordingLogger() {
  const lines = [];
  const level = (name) => (fields, message) => lines.push({ level: name, fields, message });
  return { lines, debug() {}, info: level('info'), warn: level('warn'), error: level('error') };
}

/** An app on a private broker, stopped when the test ends. */
export function memoryApp(options = {}) {
  const app = createApp({ ...(options.transport ? {} : { url: 'memory:' }), logger: recordingLogger(), ...options });
  onTestFinished(() => app.stop({ timeout: 0 }));
  return app;
}

export async function deadLettersOf(app, queue) {
  const letters = [];
  for await (const letter of app.deadLetters(queue).list()) letters.push(letter);
  return letters;
}

export const eventually = { timeout: 20_000, interval: 10 };

/** A test kit, closed when the test ends. */
export async function virtualKit(options = {}) {
  const kit = await createTestKit(options);
  onTestFinished(() => kit.close());
  return kit;
}

/** Until the test ends. Shows up whatever is held only weakly. */
export function collectGarbageOften() {
  setFlagsFromString('--expose-gc');
  const timer = setInterval(runInNewContext('gc'), 100);
  onTestFinished(() => clearInterval(timer));
}
