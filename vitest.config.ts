import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { configDefaults, defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These replace modules, so each needs modules of its own. */
const MOCKING = [
  'test/bot/gateway/retry.test.ts',
  'test/cli/demo.test.ts',
  'test/e2e/registration-languages.test.ts',
];
const SLOWEST = /\/(browser|processes|command-line|languages|distant)\.test\.ts$/;

/** Begun last, a slow file would run on alone. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOWEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

/** Imports whatever the build has compiled from dist/, which Node.js runs faster than Vitest does. */
const compiledSource: Plugin = {
  name: 'compiled-source',
  enforce: 'pre',
  resolveId(source, importer = '') {
    if (!source.startsWith('.')) return null;
    const path = relative(import.meta.dirname, resolve(dirname(importer), source));
    const compiled = join(import.meta.dirname, 'dist', path);
    return existsSync(compiled) ? compiled : null;
  },
};

export default defineConfig({
  test: {
    globalSetup: ['test/support/whole-run.ts'],
    // Watching follows imports, which lead to dist/ and not to the source.
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, '**/{src,commands,demo}/**/*.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Much of the time goes in waiting for processes and browsers.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowestFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    projects: [
      // Loading discord.js and building the four-peg table cost more than most files' tests.
      {
        extends: true,
        plugins: [compiledSource],
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: MOCKING,
          isolate: false,
          server: { deps: { external: [/\/dist\//] } },
        },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});
