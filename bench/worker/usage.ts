import { readFileSync } from 'node:fs';

/** The microseconds that all threads of this process have run. */
export function cpuTime() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** On Linux, `maxRSS` starts from the size of the parent process. */
export function peakMegabytes() {
  const kibibytes =
    process.platform === 'linux'
      ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1])
      : process.resourceUsage().maxRSS;
  return (kibibytes * 1024) / 1e6;
}
