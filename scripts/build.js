// Compiles src/, commands/ and demo/ into dist/, with only what a production install has.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FINGERPRINT_FILE, filesIn, fingerprint, ROOT } from './compiled.js';

/** These run in a browser, so they are bundled. */
const PAGES = ['demo/page/', 'src/web/page/'];

const PROGRAM = {
  entryPoints: filesIn('src', 'commands', 'demo').filter(
    (file) => /(?<!\.d)\.ts$/.test(file) && !PAGES.some((folder) => file.startsWith(folder)),
  ),
  outbase: '.',
  outdir: 'dist',
  platform: 'node',
  target: 'node20.19',
  sourcemap: true,
  // A stack trace needs only the file and line.
  sourcesContent: false,
};

/** It uses no package, so that every kind of install can build it. */
const LIVE_BOARD = {
  entryPoints: ['index.html', 'icon.svg', 'main.ts', 'styles/page.css'].map(
    (file) => `src/web/page/${file}`,
  ),
  entryNames: '[name]',
  outdir: 'dist/src/web/page',
  loader: { '.html': 'copy', '.svg': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox121', 'safari16.4'],
};

async function compile() {
  const { build } = await import('esbuild');
  const results = await Promise.all(
    [PROGRAM, LIVE_BOARD].map((options) =>
      build({ ...options, absWorkingDir: ROOT, write: false, logLevel: 'silent' }),
    ),
  );
  const outputFiles = results.flatMap((result) => result.outputFiles);
  for (const { path, text } of outputFiles) writeAtomically(path, text);

  const written = new Set(outputFiles.map(({ path }) => path));
  const present = filesIn('dist/src', 'dist/commands', 'dist/demo').map((file) => join(ROOT, file));
  for (const path of present) if (!written.has(path)) rmSync(path, { force: true });
}

/** Another process of the bot may be starting from the same folder. */
function writeAtomically(path, text) {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, text, { mode: text.startsWith('#!') ? 0o777 : 0o666 });
  renameSync(draft, path);
}

/** The demo's chat page is made of development dependencies. */
function bundlePage() {
  rmSync(join(ROOT, 'dist/page'), { recursive: true, force: true });
  if (!existsSync(join(ROOT, 'node_modules/tsx'))) return;
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build-page.ts'], { cwd: ROOT });
}

try {
  // The fingerprint is taken first and written last, so that dist/ still counts as out of date
  // if the build fails or a file is edited while it runs.
  const compiled = fingerprint();
  rmSync(FINGERPRINT_FILE, { force: true });
  await compile();
  bundlePage();
  writeAtomically(FINGERPRINT_FILE, compiled);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
