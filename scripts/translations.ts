// The command for translators: what a language needs, and a way to record that it is up to date.
import { writeFileSync } from 'node:fs';
import { ENGLISH, LANGUAGES, sourceOf } from '../src/text/catalogue.js';
import {
  currentHashes,
  type Entry,
  entriesOf,
  hashesFile,
  recordedHashes,
  type Status,
  statusOf,
} from './translation-status.js';

const TRANSLATIONS = LANGUAGES.filter((language) => language !== ENGLISH);
const USAGE = `npm run translations                   Count what each language needs
npm run translations LANGUAGE          List its missing, outdated and orphaned messages
npm run translations LANGUAGE record   Record that its messages match today's English

The languages are ${TRANSLATIONS.join(', ')}. To add one, see docs/languages.md.`;

const english = sourceOf(ENGLISH);

function status(language: string): Status {
  return statusOf(english, sourceOf(language), recordedHashes(language));
}

function printCounts(language: string): void {
  const counts = Object.entries(status(language)).map(([kind, { length }]) => `${length} ${kind}`);
  console.log(`${language}: ${counts.join(', ')}`);
}

function printEntries(
  title: string,
  entries: readonly Entry[],
  describe = ({ source }: Entry): string => source,
): void {
  if (entries.length > 0) console.log(`### ${title}\n`);
  for (const [index, entry] of entries.entries()) {
    if (entry.section !== entries[index - 1]?.section) console.log(`${entry.section}\n`);
    console.log(`${describe(entry)}\n`);
  }
}

function list(language: string): void {
  const { missing, outdated, orphaned, unrecorded } = status(language);
  const translation = entriesOf(sourceOf(language));
  const withTranslation = ({ key, source }: Entry): string =>
    `${source}\n${translation.get(key)?.source.replace(/^/gm, `${language}> `)}`;
  printEntries('MISSING: translate these.', missing);
  printEntries('OUTDATED: the English has changed. Revise these.', outdated, withTranslation);
  printEntries('ORPHANED: English no longer has these. Delete them.', orphaned);
  printCounts(language);
  if (outdated.length + unrecorded.length > 0) {
    console.log(`When the translation matches, run: npm run translations ${language} record`);
  }
}

function record(language: string): void {
  const hashes = currentHashes(english, sourceOf(language));
  writeFileSync(hashesFile(language), `${JSON.stringify(hashes, null, 2)}\n`);
  console.log(`Wrote locales/hashes/${language}.json. Commit it with the translation.`);
  printCounts(language);
}

const [language, ...rest] = process.argv.slice(2);
const action = rest.join(' ');
if (language === undefined) TRANSLATIONS.forEach(printCounts);
else if (TRANSLATIONS.includes(language) && action === '') list(language);
else if (TRANSLATIONS.includes(language) && action === 'record') record(language);
else {
  console.error(USAGE);
  process.exitCode = 1;
}
