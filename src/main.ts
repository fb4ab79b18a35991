#!/usr/bin/env node
import { SetupProblem } from './protocol/errors.js';

// Stack traces then name the TypeScript source, but only for modules that are loaded after this.
process.setSourceMapsEnabled(true);

const args = process.argv.slice(2);
if (args[0] === 'check') {
  // It has options and exit codes of its own, and loads nothing of the bot.
  process.exitCode = await (await import('./cli/check.js')).runCheck(args.slice(1));
} else {
  const { runCommandLine } = await import('./cli/command-line.js');
  await runCommandLine(args).catch((error: unknown) => {
    if (!(error instanceof SetupProblem)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  });
  // discord.js can leave a reconnection timer behind.
  process.exit();
}
