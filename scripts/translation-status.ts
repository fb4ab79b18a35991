// Compares a translation with English. For each translated message, locales/hashes/LANGUAGE.json
// holds a hash of the English text that it was translated from.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { GroupComment, Message, parse, Resource, serialize } from '@fluent/syntax';

export type Hashes = Readonly<Record<string, string>>;

export interface Entry {
  readonly key: string;
  /** The message in Fluent's syntax, below its comment if it has one. */
  readonly source: string;
  /** The `##` comment of its section. */
  readonly section: string;
  /** Of the text alone, so that a change of comment or indentation needs no new translation. */
  readonly hash: string;
}

export interface Status {
  /** English messages that the language lacks. */
  readonly missing: readonly Entry[];
  /** English messages that have changed since they were translated. */
  readonly outdated: readonly Entry[];
  /** Translated messages that English no longer has. */
  readonly orphaned: readonly Entry[];
  /** English messages whose translation has no hash yet, so that a change would go unnoticed. */
  readonly unrecorded: readonly Entry[];
}

function print(entry: Message | GroupComment): string {
  return serialize(new Resource([entry]), {}).trim();
}

export function entriesOf(source: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  let section = '';
  for (const entry of parse(source, {}).body) {
    if (entry instanceof GroupComment) section = print(entry);
    if (!(entry instanceof Message)) continue;
    const text = print(new Message(entry.id, entry.value, entry.attributes));
    const hash = createHash('sha256').update(text).digest('hex').slice(0, 8);
    entries.set(entry.id.name, { key: entry.id.name, source: print(entry), section, hash });
  }
  return entries;
}

export function statusOf(englishSource: string, source: string, hashes: Hashes): Status {
  const english = entriesOf(englishSource);
  const translation = entriesOf(source);
  const translated = [...english.values()].filter(({ key }) => translation.has(key));
  return {
    missing: [...english.values()].filter(({ key }) => !translation.has(key)),
    outdated: translated.filter(({ key, hash }) => key in hashes && hashes[key] !== hash),
    orphaned: [...translation.values()].filter(({ key }) => !english.has(key)),
    unrecorded: translated.filter(({ key }) => !(key in hashes)),
  };
}

/** The hashes that mark every message of a translation as up to date. */
export function currentHashes(englishSource: string, source: string): Hashes {
  const translation = entriesOf(source);
  const translated = [...entriesOf(englishSource).values()].filter(({ key }) =>
    translation.has(key),
  );
  return Object.fromEntries(translated.map(({ key, hash }) => [key, hash]));
}

export function hashesFile(language: string): URL {
  return new URL(`../locales/hashes/${language}.json`, import.meta.url);
}

/** A new language has none. */
export function recordedHashes(language: string): Hashes {
  const file = hashesFile(language);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}
