import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { currentHashes, recordedHashes, statusOf } from '../../scripts/translation-status.js';
import { ENGLISH, LANGUAGES, sourceOf } from '../../src/text/catalogue.js';
import { COMPLETE_LANGUAGES } from '../support/languages.js';

const keysOf = (entries) => entries.map(({ key }) => key);

describe.each(LANGUAGES.filter((language) => language !== ENGLISH))('%s', (language) => {
  it('was translated from today’s English', () => {
    const status = statusOf(sourceOf(ENGLISH), sourceOf(language), recordedHashes(language));
    const advice = `Run: npm run translations ${language}`;
    expect(keysOf(status.outdated), advice).toEqual([]);
    // The author of a new language writes one file, and need not record it.
    if (language in COMPLETE_LANGUAGES) expect(keysOf(status.unrecorded), advice).toEqual([]);
  });
});

it('keeps hashes only for languages that exist', () => {
  const recorded = readdirSync('locales/hashes').map((file) => file.replace(/\.json$/, ''));
  expect(LANGUAGES).toEqual(expect.arrayContaining(recorded));
});

describe('the status of a translation', () => {
  const english = 'undo = Undo\nmoves = { $n ->\n  [one] One move\n *[other] { $n } moves\n}\n';
  const german = 'undo = Rückgängig\nmoves = Züge: { $n }\n';
  const hashes = currentHashes(english, german);
  const findings = (...args) =>
    Object.entries(statusOf(...args)).flatMap(([kind, entries]) =>
      entries.map(({ key }) => `${kind} ${key}`),
    );

  it.each([
    ['nothing', english, []],
    ['a comment and the indentation', `# Short.\n${english.replaceAll('\n ', '\n    ')}`, []],
    ['a word', english.replace('Undo', 'Take back'), ['outdated undo']],
    ['one plural form', english.replace('One move', 'A move'), ['outdated moves']],
    ['a key', english.replace('undo', 'back'), ['missing back', 'orphaned undo']],
  ])('after English has changed %s', (_, changed, expected) => {
    expect(findings(changed, german, hashes)).toEqual(expected);
    expect(findings(changed, german, currentHashes(changed, german)).join()).not.toMatch(/outd/);
  });

  it('of a new, partial language has nothing outdated', () => {
    expect(findings(english, 'undo = Ångra\n', {})).toEqual(['missing moves', 'unrecorded undo']);
  });

  it('gives the comments that a translator needs', () => {
    const { missing } = statusOf('## Buttons\n\n# At most 5 letters.\nundo = Undo\n', '', {});
    expect(missing).toMatchObject([
      { section: '## Buttons', source: '# At most 5 letters.\nundo = Undo' },
    ]);
  });
});
