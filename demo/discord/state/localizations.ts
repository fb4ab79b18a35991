// https://discord.com/developers/docs/interactions/application-commands#localization
// The chat page uses this too, so it imports nothing of Node.js.

type Translations = Partial<Record<string, string | null>> | null | undefined;

/** A command, an option or a choice. */
interface Translated {
  name: string;
  name_localizations?: Translations;
  description?: string;
  description_localizations?: Translations;
  options?: readonly Translated[] | undefined;
  choices?: readonly Translated[] | undefined;
}

const FALLBACKS: Record<string, string> = {
  'en-US': 'en-GB',
  'en-GB': 'en-US',
  'es-419': 'es-ES',
};

/** What a member with this locale reads in place of `text`. */
export function localized(text: string, translations: Translations, locale: string): string {
  return translations?.[locale] ?? translations?.[FALLBACKS[locale] ?? locale] ?? text;
}

/** The descriptions and the choices as a member with this locale reads them. */
export function inLocale<T extends Translated>(node: T, locale: string): T {
  const { description = '', description_localizations, options, choices } = node;
  return {
    ...node,
    description: localized(description, description_localizations, locale),
    options: options?.map((it) => inLocale(it, locale)),
    choices: choices?.map((it) => ({
      ...it,
      name: localized(it.name, it.name_localizations, locale),
    })),
  };
}

function mapTranslations<T extends Translated>(
  node: T,
  change: (translations: Translations, text: string) => Translations,
): T {
  const { name_localizations, description_localizations, ...rest } = node;
  const names = change(name_localizations, node.name);
  const descriptions =
    node.description === undefined
      ? undefined
      : change(description_localizations, node.description);
  return {
    ...rest,
    ...(names !== undefined && { name_localizations: names }),
    ...(descriptions !== undefined && { description_localizations: descriptions }),
    ...(node.options && { options: node.options.map((it) => mapTranslations(it, change)) }),
    ...(node.choices && { choices: node.choices.map((it) => mapTranslations(it, change)) }),
  } as T;
}

/** Discord keeps no translation that equals the default. */
export function withoutEqualTranslations<T extends Translated>(command: T): T {
  return mapTranslations(command, (translations, text) => {
    const kept = Object.entries(translations ?? {}).filter(([, it]) => it !== text);
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  });
}

/** As the API lists it: with every field of translations, if only as null, or with none. */
export function asListed<T extends Translated>(command: T, withTranslations: boolean): T {
  return mapTranslations(command, (it) => (withTranslations ? (it ?? null) : undefined));
}
