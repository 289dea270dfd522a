export { runCommand } from './program.ts';
export type { CreateApp } from './session.ts';
