import type { APIMessage } from 'discord-api-types/v10';
import type { StandIn } from '../discord/stand-in.js';
import { isPrivate } from '../discord/state/messages.js';
import { DEFAULT_LOCALE } from './api.js';
import type { Visitor } from './visitor.js';

/** What HTML's `lang` takes for a language that is not known. */
const UNKNOWN = '';

/** The locales that the bot speaks, going by the descriptions of its commands. */
export function offeredLocales(discord: StandIn): string[] {
  const translated = discord
    .commands()
    .flatMap((command) => [command, ...(command.options ?? [])])
    .flatMap(({ description_localizations }) => Object.keys(description_localizations ?? {}));
  return [DEFAULT_LOCALE, ...new Set(translated.filter((it) => it !== DEFAULT_LOCALE).sort())];
}

/** A message does not name its language, so it is inferred from whom the message answers. */
export class MessageLanguages {
  private readonly seen = new Map<string, { message: APIMessage; language: string }>();

  constructor(private readonly visitors: readonly Visitor[]) {}

  of({ id }: APIMessage): string {
    return this.seen.get(id)?.language ?? UNKNOWN;
  }

  /** To be called on every change, while members still have the locales in which they acted. */
  follow(messages: readonly APIMessage[]): void {
    for (const message of messages) {
      const earlier = this.seen.get(message.id);
      if (earlier?.message === message) continue;
      this.seen.set(message.id, { message, language: this.infer(message, earlier?.language) });
    }
  }

  private infer(message: APIMessage, earlier: string | undefined): string {
    const owner = this.visitors.find(({ id }) => id === message.interaction_metadata?.user.id);
    if (!owner) return earlier ?? this.languageOfPosts();
    // An edit of a public message may follow its owner's new language, or keep the old one.
    const isCertain = earlier === undefined || earlier === owner.locale || isPrivate(message);
    return isCertain ? owner.locale : UNKNOWN;
  }

  /** A manager scheduled the post, so its language is known if all managers' commands used the same one. */
  private languageOfPosts(): string {
    const managers = this.visitors.filter(({ person }) => person.managesServer);
    const [only = UNKNOWN, ...others] = new Set(managers.flatMap((it) => [...it.commandLocales]));
    return others.length === 0 ? only : UNKNOWN;
  }
}
