// Runs the script on tiny projects, with the real Vitest. None of them connects to a database.
import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder } from '../support/databases.js';

const PREAMBLE = `
  import { appendFileSync } from 'node:fs';
  import { expect, it } from 'vitest';
  const hasPostgres = 'TEST_POSTGRES_URL' in process.env;
  appendFileSync('loads.txt', import.meta.url.split('/').pop() + ' ' + hasPostgres + '\\n');
`;

async function runCi(files) {
  const cwd = temporaryFolder();
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  const manifest = { type: 'module', scripts: { test: 'vitest run --no-cache' } };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
  for (const [name, source] of Object.entries(files)) {
    writeFileSync(join(cwd, `${name}.test.js`), PREAMBLE + source);
  }
  const args = ['--import', 'tsx', resolve('scripts/ci-tests.ts')];
  const env = { ...process.env, TEST_POSTGRES_URL: 'unused', npm_config_update_notifier: 'false' };
  const [status, output] = await new Promise((done) => {
    execFile(process.execPath, args, { cwd, env }, (error, out) => done([error?.code ?? 0, out]));
  });
  const loads = readFileSync(join(cwd, 'loads.txt'), 'utf8').trim().split('\n').sort();
  return { status, output, lastLine: output.trim().split('\n').at(-1), loads };
}

it('counts each case once, and runs again only the files that skipped one', async () => {
  const run = await runCi({
    plain: `it('same title', () => {}); it('same title', () => {});`,
    both: `
      it('on SQLite', () => {});
      it.skipIf(!hasPostgres)('on PostgreSQL', () => {});
      it('skips itself', ({ skip }) => void (hasPostgres || skip()));`,
  });
  expect(run).toMatchObject({
    status: 0,
    lastLine: '5 passed, 0 failed',
    loads: ['both.test.js false', 'both.test.js true', 'plain.test.js false'],
  });
});

it('fails a case that failed in either run or ran in neither, and a file that did not load', async () => {
  const run = await runCi({
    broken: `throw new Error('Does not load');`,
    mixed: `
      it('passes', () => {});
      it('fails twice', () => expect.unreachable());
      it('fails with no setting', () => expect(hasPostgres).toBe(true));
      it('fails on PostgreSQL', () => expect(hasPostgres).toBe(false));
      it.skip('needs a browser', () => {});`,
  });
  expect(run).toMatchObject({ status: 1, lastLine: '1 passed, 5 failed' });
  expect(run.output).toContain('Never ran: mixed.test.js, case 5: needs a browser');
});

it('fails a run that had an unhandled rejection', async () => {
  const run = await runCi({
    leaky: `it('passes', async () => {
      Promise.reject(new Error('Unhandled'));
      await new Promise(setImmediate);
    });`,
  });
  expect(run).toMatchObject({ status: 1, lastLine: '1 passed, 1 failed' });
});
