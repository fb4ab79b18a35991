// The one module that knows whether this is the source under tsx or the compiled form in dist/.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const isSource = new URL(import.meta.url).pathname.endsWith('.ts');
export const packageRoot: URL = new URL(isSource ? '../' : '../../', import.meta.url);

/** Always the compiled one, since a worker thread does not inherit tsx. */
export const workerFile: string = new URL('dist/src/workers/worker.js', packageRoot).href;

export const demoPageFolder: string = fileURLToPath(new URL('dist/page/', packageRoot));

/** The live board, bundled by scripts/build.js. */
export const boardPageFolder: string = fileURLToPath(new URL('dist/src/web/page/', packageRoot));

// For advice that can be pasted.
const script = process.argv[1] ?? '';
const isDirect = script.endsWith('main.js');
const isClone = !isDirect && existsSync(new URL('src', packageRoot));
const compiled = isDirect ? `node ${script}` : 'hanoi-bot';
export const program: string = isClone ? 'npm start --' : compiled;
export const demoCommand: string = isClone ? 'npm run demo' : `${compiled} demo`;
export const demoWithOptions: string = isClone ? 'npm run demo --' : demoCommand;

export function packageVersion(): string {
  const manifest = readFileSync(new URL('package.json', packageRoot), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
