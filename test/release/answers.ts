const ON_A_LIVE_CARD = /^1:(?:race:(?:join|solution|practice)|post:start):/;

/** The message that a press brings up. A live card's press redraws the card, and then follows up. */
export function shownBy(answer, customId) {
  return ON_A_LIVE_CARD.test(customId) ? answer.nextFollowUp() : answer.message;
}
