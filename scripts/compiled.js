// Whether dist/ was made from today's source. Plain JavaScript, since it runs before any compiler.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const FINGERPRINT_FILE = join(ROOT, 'dist/fingerprint');

const BUILD_SETTINGS = ['scripts/build.js', 'scripts/build-page.ts', 'tsconfig.json'];

/** The files below these folders, as sorted paths from the root with `/` on any system. */
export function filesIn(...folders) {
  return folders
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map(({ parentPath, name }) => relative(ROOT, join(parentPath, name)).replaceAll('\\', '/'))
    .sort();
}

/** Hashes the files' contents, not their dates, which git, archives and platforms all rewrite. */
export function fingerprint() {
  const hash = createHash('sha256');
  for (const file of [...filesIn('src', 'commands', 'demo'), ...BUILD_SETTINGS]) {
    hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/** Builds dist/ if it is out of date. Returns false if the build failed, which prints its errors. */
export function ensureCompiled() {
  if (existsSync(FINGERPRINT_FILE) && readFileSync(FINGERPRINT_FILE, 'utf8') === fingerprint()) {
    return true;
  }
  // In a process of its own, so that the bot does not keep the compiler's memory.
  const build = spawnSync(process.execPath, [join(ROOT, 'scripts/build.js')], { stdio: 'inherit' });
  if (build.status === 0) return true;
  console.error(
    `The bot has not started: its source is new or changed, and could not be compiled.\nIn ${ROOT}, as the user who owns that folder, run: npm ci`,
  );
  return false;
}
