// Loaded into each measured process. It answers any message with what the process has used.
import { readFileSync } from 'node:fs';

export type Reading = Readonly<Record<'cpuMs' | 'rssMb' | 'peakRssMb', number>>;

/** On Linux, `maxRSS` is never less than what the parent had when it started this process. */
function peakKibibytes(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send?.({
    cpuMs: (user + system) / 1000,
    rssMb: process.memoryUsage.rss() / 1e6,
    peakRssMb: (peakKibibytes() * 1024) / 1e6,
  } satisfies Reading);
});

// A benchmark that fails must not leave its bot behind.
process.on('disconnect', () => process.exit(1));
