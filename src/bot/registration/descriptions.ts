// The descriptions of commands and options, in every language that has a file.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { LocalizationMap } from 'discord.js';
import type { Command } from '../../protocol/command.js';
import { ENGLISH, LOCALES, readResource } from '../../text/catalogue.js';
import {
  createTranslator,
  english,
  type PlainKey,
  type Translator,
  translatorFor,
} from '../../text/translator.js';

export type Describe = (key: PlainKey) => {
  description: string;
  description_localizations: LocalizationMap;
};

export const untranslated: Describe = (key) => ({
  description: english(key),
  description_localizations: {},
});

/** A pinned locale is the only one: nobody is offered a language in which the bot will not answer. */
export function descriptionsFor(
  commands: readonly Command[],
  pinnedLocale: string | undefined,
): Promise<Describe> {
  return pinnedLocale
    ? describing(commands, translatorFor(pinnedLocale), [])
    : describing(commands, english, otherLanguages());
}

async function describing(
  commands: readonly Command[],
  main: Translator,
  others: Iterable<Translator>,
): Promise<Describe> {
  const translations = new Map(keysOf(commands).map((key) => [key, {} as Record<string, string>]));
  for (const t of others) {
    for (const [key, byLocale] of translations) {
      if (t(key) !== main(key)) byLocale[t.locale] = t(key);
    }
    // Reading them all at once would hold up the first members' answers.
    await yieldToEventLoop();
  }
  return (key) => ({
    description: main(key),
    description_localizations: translations.get(key) ?? {},
  });
}

/** One at a time, and not through `translatorFor`, which would keep them all in memory. */
function* otherLanguages(): Iterable<Translator> {
  for (const [locale, language] of LOCALES) {
    if (language !== ENGLISH) yield createTranslator(locale, readResource(language));
  }
}

function keysOf(commands: readonly Command[]): PlainKey[] {
  const subcommands = commands.flatMap((command) => command.subcommands);
  const options = subcommands.flatMap((subcommand) => Object.values(subcommand.options));
  return [...commands, ...subcommands, ...options].map(({ description }) => description);
}
