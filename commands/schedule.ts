// /hanoi-admin schedule and unschedule, and the button of the post that they control.

import { postCardId } from '../src/cards/daily-post.js';
import { dailyDayOf } from '../src/game/mode.js';
import { dayOf } from '../src/game/time/calendar.js';
import { likelyTimeZones, readTimeZone, suggestTimeZones } from '../src/input/time-zone.js';
import { openDaily } from '../src/play/daily.js';
import { onPress, type PressHandler, type Subcommand } from '../src/protocol/command.js';
import { postId } from '../src/protocol/ids/post.js';
import {
  type ChosenChannel,
  channel,
  choice,
  integer,
  type Option,
  optional,
  role,
  suggesting,
  text,
  withDefault,
} from '../src/protocol/options.js';
import { type ChosenRole, canPing, missingToPost } from '../src/protocol/posting-rights.js';
import { LANGUAGES, LOCALES } from '../src/text/catalogue.js';
import { oldPostNote } from '../src/views/post/post.js';
import {
  notScheduledView,
  type ScheduleProblem,
  schedulingView,
  unscheduledView,
} from '../src/views/post/schedule.js';
import { besideLiveCard } from './shared/cards.js';
import { postGame } from './shared/games.js';
import { moderatorAction } from './shared/moderator.js';
import type { Services } from './shared/services.js';

const MAX_ZONE_LENGTH = 64;

export function schedule(services: Services): Subcommand {
  const timezone = suggesting(text('option-schedule-timezone', MAX_ZONE_LENGTH), suggestTimeZones);
  const action = moderatorAction({
    name: 'schedule',
    description: 'command-admin-schedule',
    options: {
      channel: channel('option-schedule-channel'),
      hour: withDefault(integer('option-schedule-hour', { min: 0, max: 23 }), 9),
      timezone: withDefault(timezone, 'UTC'),
      role: optional(role('option-schedule-role')),
      language: optional(languageOption()),
    },
    async act(serverId, options, { t }) {
      const zone = readTimeZone(options.timezone);
      const problems = [
        channelProblem(options.channel),
        options.role && roleProblem(options.role, options.channel, serverId),
        zone ? undefined : zoneProblem(options.timezone),
      ].filter((problem) => problem !== undefined);
      if (!zone || problems.length > 0) return notScheduledView(t, problems);

      // The host's setting for one language everywhere overrides the choice.
      const { locale } = services.translatorFor(options.language ?? t.locale);
      const settings = {
        serverId,
        channelId: options.channel.id,
        roleId: options.role?.id ?? null,
        locale,
        hour: options.hour,
        zone,
      };
      const outcome = await services.posts.schedule(settings);
      return schedulingView(t, settings, outcome, options.language && languageName(locale));
    },
  });
  return { ...action, presses: [startButton(services)] };
}

export function unschedule({ posts }: Services): Subcommand {
  return moderatorAction({
    name: 'unschedule',
    description: 'command-admin-unschedule',
    options: {},
    act: async (serverId, _, { t }) => unscheduledView(t, await posts.unschedule(serverId)),
  });
}

/** It always opens today's puzzle, so that a press on an old post begins no late attempt. */
function startButton(services: Services): PressHandler {
  return onPress(postId, async ({ madeAt, day = dayOf(madeAt) }, press) => {
    const opening = openDaily(services, press);
    const reply = await postGame(services, press, opening);
    const opened = await opening;
    const today = opened.ok ? dailyDayOf(opened.value.mode) : opened.problem.today;
    const note = day === today ? reply.note : oldPostNote(press.t, day);
    const post = { serverId: press.placeId ?? '', madeAt };
    return besideLiveCard(services, press, postCardId(post), { ...reply, note });
  });
}

/** A choice for each language file, under the language's own name. */
function languageOption(): Option<string> {
  const locales = LANGUAGES.flatMap(
    (language) => [...LOCALES.keys()].find((locale) => LOCALES.get(locale) === language) ?? [],
  );
  return choice('option-schedule-language', locales, languageName);
}

function languageName(locale: string): string {
  const [language = locale] = locale.split('-');
  return new Intl.DisplayNames(locale, { type: 'language' }).of(language) ?? locale;
}

function channelProblem(chosen: ChosenChannel): ScheduleProblem | undefined {
  const permissions = missingToPost(chosen);
  if (permissions.length === 0) return undefined;
  return { kind: 'missing-permissions', channelId: chosen.id, permissions };
}

function roleProblem(
  wanted: ChosenRole,
  chosen: ChosenChannel,
  serverId: string,
): ScheduleProblem | undefined {
  // The role @everyone has the server's own id.
  if (wanted.id === serverId) return { kind: 'role-everyone' };
  return canPing(wanted, chosen) ? undefined : { kind: 'role-unmentionable', name: wanted.name };
}

function zoneProblem(typed: string): ScheduleProblem {
  return { kind: 'unknown-zone', typed, likely: likelyTimeZones(typed) };
}
