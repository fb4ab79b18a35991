// Runs the tests for .ci/run. First comes `npm test` with no setting, as the README gives it. The
// files in which that skipped a case then run again with TEST_POSTGRES_URL. The last line counts
// each case once.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import type { JsonTestResult, JsonTestResults } from 'vitest/node';

interface Result {
  /** The same in both runs, and different for two cases with the same title. */
  readonly name: string;
  readonly file: string;
  readonly status: 'passed' | 'failed' | 'skipped';
}

function resultsOf(report: JsonTestResult): Result[] {
  const file = relative('.', report.name);
  const results = report.assertionResults.map(
    ({ fullName, status }, index): Result => ({
      name: `${file}, case ${index + 1}: ${fullName}`,
      file,
      status: status === 'passed' || status === 'failed' ? status : 'skipped',
    }),
  );
  // A file can fail with no failed case: when it does not load, or in a hook such as afterAll.
  if (report.status === 'failed' && !results.some(hasFailed)) {
    results.push({ name: file, file, status: 'failed' });
  }
  return results;
}

function hasFailed({ status }: Result): boolean {
  return status === 'failed';
}

function runTests(title: string, env: NodeJS.ProcessEnv, files: Iterable<string> = []): Result[] {
  console.log(`Running ${title}`);
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-ci-'));
  const output = join(folder, 'report.json');
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${output}`];
  const run = spawnSync('npm', ['test', '--', ...reporters, ...files], { env, stdio: 'inherit' });
  const report: JsonTestResults | undefined = existsSync(output)
    ? JSON.parse(readFileSync(output, 'utf8'))
    : undefined;
  rmSync(folder, { recursive: true });

  const results = report?.testResults.flatMap(resultsOf) ?? [];
  // The report does not show a crash or an unhandled rejection. Only the exit status does.
  if (run.status !== 0 && !results.some(hasFailed)) {
    results.push({ name: title, file: '', status: 'failed' });
  }
  return results;
}

const { TEST_POSTGRES_URL: _, ...noSetting } = process.env;
const results = runTests('npm test with no setting', noSetting);
const files = new Set(results.filter(({ status }) => status === 'skipped').map(({ file }) => file));
if (files.size > 0)
  results.push(...runTests('the files with PostgreSQL cases', process.env, files));

const namesOf = (wanted: Result['status']): Set<string> =>
  new Set(results.filter(({ status }) => status === wanted).map(({ name }) => name));
const failed = namesOf('failed');
const passed = [...namesOf('passed')].filter((name) => !failed.has(name));
// A case that is skipped twice means that the browser, the database or its pooler was not found.
const neverRan = [...namesOf('skipped')].filter(
  (name) => !failed.has(name) && !passed.includes(name),
);

for (const name of failed) console.log(`Failed: ${name}`);
for (const name of neverRan) console.log(`Never ran: ${name}`);
const failures = failed.size + neverRan.length;
console.log(`${passed.length} passed, ${failures} failed`);
process.exitCode = failures > 0 ? 1 : 0;
