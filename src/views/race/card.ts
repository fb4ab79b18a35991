// A race's public card. It never shows the start or the goal.

import { fewestFor } from '../../game/game.js';
import { isOpen, originOfRace, type Race, type RaceStandings } from '../../game/race.js';
import { MINUTE_MS } from '../../game/time/calendar.js';
import { raceId, raceResultsId } from '../../protocol/ids/race.js';
import type { Message } from '../../protocol/reply.js';
import { sizeOf } from '../../solver/position.js';
import type { Translator } from '../../text/translator.js';
import { standingText } from '../community/leaderboard.js';
import { nameText } from '../escape.js';
import { type Button, button, COLOURS, lines, primary, rows } from '../parts.js';
import { clockTime, relativeTime, sizeText } from '../phrases.js';

const NAMES_SHOWN = 10;

/** A dated card says when it was drawn, for when the bot may be unable to edit it unasked. */
export function raceCardView(
  t: Translator,
  standings: RaceStandings,
  now: number,
  { isDated = false } = {},
): Message {
  const { race, finishers, racers } = standings;
  const open = isOpen(race, now);
  const size = sizeText(t, sizeOf(race.start));
  const when = relativeTime(race.closesAt);
  const sections = [
    lines(
      open ? t(`race-how-${originOfRace(race)}`) : outcomeLine(t, standings),
      t('race-fewest', { fewest: fewestFor(race) }),
      open && t('race-closing', { when }),
    ),
    lines(...rankingLines(t, standings, 0, NAMES_SHOWN), open && racingLine(t, standings)),
    // Rounded, so that a drawing differs from the last one only if it looks different.
    isDated && t('race-as-of', { time: clockTime(now - (now % MINUTE_MS)) }),
  ];
  // It also lets a spectator update a dated card without joining the race.
  const allResults =
    (isDated || finishers.length > NAMES_SHOWN) &&
    button(t('race-button-results'), raceResultsId.write('open', { race: race.id, page: 0 }));
  return {
    embed: {
      title: t(open ? 'race-title' : 'race-title-closed', { size }),
      color: open ? COLOURS.plain : COLOURS.good,
      description: sections.filter(Boolean).join('\n\n'),
      footer: {
        text:
          racers > 0 ? t('race-turnout', { racers, finished: finishers.length }) : t('race-order'),
      },
    },
    rows: open
      ? rows([joinButton(t, race.id, 'join'), allResults])
      : rows(closedButtons(t, race), [allResults]),
  };
}

export function rankingLines(
  t: Translator,
  { race, finishers }: RaceStandings,
  skipped: number,
  count: number,
): string[] {
  const fewest = fewestFor(race);
  return finishers
    .slice(skipped, skipped + count)
    .map((finisher, index) => standingText(t, { ...finisher, rank: skipped + index + 1, fewest }));
}

export function joinButton(t: Translator, id: string, role: 'join' | 'resume'): Button {
  return primary(button(t('race-button-join'), raceId.write(role, { race: id })));
}

function closedButtons(t: Translator, { id }: Race): Button[] {
  return [
    button(t('race-button-solution'), raceId.write('solution', { race: id })),
    primary(button(t('race-button-rematch'), raceId.write('rematch', { race: id }))),
    button(t('race-button-practice'), raceId.write('practice', { race: id })),
  ];
}

function outcomeLine(t: Translator, { finishers: [winner, runnerUp] }: RaceStandings): string {
  if (!winner) return t('race-no-finisher');
  return t(runnerUp ? 'race-winner' : 'race-only-finisher', { name: nameText(t, winner.name) });
}

function racingLine(t: Translator, { racing }: RaceStandings): string | false {
  const names = racing.slice(0, NAMES_SHOWN).map(({ name }) => nameText(t, name));
  return (
    names.length > 0 &&
    t('race-racing', { names: t.list(names), more: racing.length - names.length })
  );
}
