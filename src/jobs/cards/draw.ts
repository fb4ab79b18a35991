import { CARD_PREFIXES } from '../../cards/card.js';
import { locationOf, postKeyOf } from '../../cards/daily-post.js';
import { isOpen } from '../../game/race.js';
import type { DrawCard } from '../../protocol/card.js';
import type { Store } from '../../store/store.js';
import type { Translator } from '../../text/translator.js';
import { postView } from '../../views/post/post.js';
import { raceCardView } from '../../views/race/card.js';

export function cardDrawer(
  { races, posts }: Pick<Store, 'races' | 'posts'>,
  translatorFor: (locale: string) => Translator,
): DrawCard {
  const drawRace: DrawCard = async (cardId, now) => {
    const standings = await races.standings(cardId.slice(CARD_PREFIXES.race.length));
    if (!standings) return undefined;
    const { race } = standings;
    const t = translatorFor(race.locale);
    return {
      message: raceCardView(t, standings, now),
      datedMessage: raceCardView(t, standings, now, { isDated: true }),
      changesAt: isOpen(race, now) ? race.closesAt : undefined,
    };
  };

  // A post has no `changesAt` at midnight: every server's edit would fall due at once.
  const drawPost: DrawCard = async (cardId, now) => {
    const found = await posts.read(postKeyOf(cardId));
    if (!found) return undefined;
    const { post, news } = found;
    const message = postView(translatorFor(post.locale), post, news, now);
    return { message, location: locationOf(post) };
  };

  return (cardId, now) =>
    (cardId.startsWith(CARD_PREFIXES.race) ? drawRace : drawPost)(cardId, now);
}
