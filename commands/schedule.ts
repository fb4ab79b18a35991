// /hanoi-admin schedule and unschedule, and the button of the post that they control.
import { dayOf } from '../src/game/calendar.js';
import { postCardId } from '../src/game/daily-post.js';
import { likelyTimeZones, readTimeZone, suggestTimeZones } from '../src/input/time-zone.js';
import { openDaily } from '../src/play/daily.js';
import { onPress, type PressHandler, type Subcommand } from '../src/protocol/command.js';
import { postId } from '../src/protocol/ids/post.js';
import {
  type ChosenChannel,
  channel,
  integer,
  optional,
  role,
  suggesting,
  text,
  withDefault,
} from '../src/protocol/options.js';
import { type ChosenRole, canPing, missingToPost } from '../src/protocol/posting-rights.js';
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

const LONGEST_ZONE = 64;

export function schedule(services: Services): Subcommand {
  const timezone = suggesting(text('option-schedule-timezone', LONGEST_ZONE), suggestTimeZones);
  const action = moderatorAction({
    name: 'schedule',
    description: 'command-admin-schedule',
    options: {
      channel: channel('option-schedule-channel'),
      hour: withDefault(integer('option-schedule-hour', { min: 0, max: 23 }), 9),
      timezone: withDefault(timezone, 'UTC'),
      role: optional(role('option-schedule-role')),
    },
    async act(serverId, options, { t }) {
      const zone = readTimeZone(options.timezone);
      const problems = [
        channelProblem(options.channel),
        options.role && roleProblem(options.role, options.channel, serverId),
        zone ? undefined : zoneProblem(options.timezone),
      ].filter((problem) => problem !== undefined);
      if (!zone || problems.length > 0) return notScheduledView(t, problems);

      const settings = {
        serverId,
        channelId: options.channel.id,
        roleId: options.role?.id ?? null,
        locale: t.locale,
        hour: options.hour,
        zone,
      };
      return schedulingView(t, settings, await services.posts.schedule(settings));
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

/** It always opens today's puzzle, since a post may be the latest until well after midnight UTC. */
function startButton(services: Services): PressHandler {
  return onPress(postId, async ({ madeAt }, press) => {
    const reply = await postGame(services, press, openDaily(services, press));
    const post = { serverId: press.placeId ?? '', madeAt };
    const note = dayOf(madeAt) < dayOf(press.at) ? oldPostNote(press.t, post) : reply.note;
    return besideLiveCard(services, press, postCardId(post), { ...reply, note });
  });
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
