import type { Logger } from 'pino';
import { LOCALES } from '../text/catalogue.js';

/** A Node.js built with English data alone, as Alpine's is, falls back to English in silence. */
export function warnOfMissingLocaleData(pinnedLocale: string | undefined, log: Logger): void {
  const used = pinnedLocale ? [pinnedLocale] : [...LOCALES.keys()];
  const missing = used.filter(
    (locale) => Intl.NumberFormat.supportedLocalesOf(locale).length === 0,
  );
  if (missing.length === 0) return;
  log.warn(
    `This Node.js has no number formats for ${missing.join(', ')}, so numbers, dates and plurals in those languages follow English rules. On Alpine, run: apk add icu-data-full. Elsewhere, use a Node.js from nodejs.org.`,
  );
}
