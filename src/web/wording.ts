import { LOCALES } from '../text/catalogue.js';
import { translatorFor } from '../text/translator.js';
import type { WordingAnswer } from './api.js';
import { PAGE_MESSAGES } from './page-messages.js';

/** The page's messages in the first of these languages that has a catalogue, or else in English. */
export function wordingFor(languages: readonly string[]): WordingAnswer {
  const t = translatorFor(languages.map(localeFor).find(Boolean));
  const say = t as (key: string, args: Record<string, string>) => string;
  const messages = Object.entries(PAGE_MESSAGES).map(([key, names]) => {
    const placeholders = Object.fromEntries(names.map((name) => [name, `{${name}}`]));
    return [key, say(key, placeholders).replaceAll('**', '')];
  });
  return { locale: t.locale, messages: Object.fromEntries(messages) };
}

/** A browser may name a region that Discord lacks, as in `de-AT`, or none, as in `pt`. */
function localeFor(tag: string): string | undefined {
  if (LOCALES.has(tag)) return tag;
  return [...LOCALES.keys()].find((locale) => languageOf(locale) === languageOf(tag));
}

function languageOf(tag: string): string | undefined {
  return tag.toLowerCase().split('-')[0];
}
