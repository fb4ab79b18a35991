// Bundles the demo's page. The result is complete: an installed package has none of its sources.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

interface Manifest {
  name: string;
  version: string;
  license: string;
}

/** For MIT packages that are published without a licence file. */
const COPYRIGHTS: Record<string, string> = {
  '@skyra/discord-components-core': 'Copyright (c) 2020 Antonio Román, Jeroen Claassens',
};

async function licenceText(folder: string, { name }: Manifest): Promise<string> {
  const file = (await readdir(folder)).find((it) => /^licen[cs]e/i.test(it));
  if (file) return readFile(join(folder, file), 'utf8');
  const copyright = COPYRIGHTS[name];
  if (!copyright) throw new Error(`${name} has no licence file to bundle with the page.`);
  return (await readFile(join(root, 'LICENSE'), 'utf8')).replace(/^Copyright .*/m, copyright);
}

async function notice(folder: string): Promise<string> {
  const manifest: Manifest = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const { name, version, license } = manifest;
  return `${name} ${version} (${license})\n\n${(await licenceText(folder, manifest)).trim()}\n`;
}

async function notices(bundledFiles: readonly string[]): Promise<string> {
  const folders = bundledFiles.flatMap(
    (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  const texts = [...new Set(folders)].sort().map((folder) => notice(join(root, folder)));
  return (await Promise.all(texts)).join(`\n${'-'.repeat(80)}\n\n`);
}

export async function buildPage(folder: string): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['main.ts', 'styles/page.css', 'index.html'].map((it) => `demo/page/${it}`),
    entryNames: '[name]',
    assetNames: '[name]',
    outdir: folder,
    loader: { '.html': 'copy', '.woff2': 'file', '.woff': 'empty' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome111', 'firefox121', 'safari16.4'],
    banner: { js: '/*! The licences of the bundled code are in licences.txt. */' },
    metafile: true,
  });
  await writeFile(join(folder, 'licences.txt'), await notices(Object.keys(metafile.inputs)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildPage(join(root, 'dist/page'));
