import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** `npm run test:quick`: the pure folders and the views. */
const QUICK = ['test/{solver,game,input,check,text,protocol,views}/**/*.test.ts'];
/** These start neither a worker thread nor the compiled bot, so they need no build. */
const UNBUILT = ['test/{store,play,picture,jobs,scripts}/**/*.test.ts', 'test/config.test.ts'];
/** These replace modules, so they cannot share them with other files. */
const MOCKING = [
  'test/bot/gateway/retry.test.ts',
  'test/cli/demo.test.ts',
  'test/e2e/registration-languages.test.ts',
];
const SLOWEST = /\/(browser|processes|command-line|languages|distant)\.test\.ts$/;

/** If a slow file started last, the run would end with all cores but one idle. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOWEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

const BUILD = 'test/support/build.ts';

export default defineConfig({
  test: {
    setupFiles: ['test/support/seed.ts'],
    // Loading discord.js and building the four-peg table cost more than most files' tests.
    isolate: false,
    // Much of the time goes in waiting for processes and browsers.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowestFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    projects: [
      { name: 'quick', include: QUICK },
      { name: 'unbuilt', include: UNBUILT },
      {
        name: 'built',
        include: ['test/**/*.test.ts'],
        exclude: [...QUICK, ...UNBUILT, ...MOCKING],
        globalSetup: [BUILD, 'test/support/postgres-notice.ts'],
      },
      { name: 'isolated', include: MOCKING, isolate: true, globalSetup: [BUILD] },
    ].map((test) => ({ extends: true, test })),
  },
});
