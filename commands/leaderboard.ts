import { mostDisks } from '../src/game/choices.js';
import type { Leaderboard } from '../src/game/scores/ranking.js';
import { mondayOf, monthOf, startOfDay } from '../src/game/time/calendar.js';
import { todayIn } from '../src/game/time/days.js';
import { readLeaderboard } from '../src/play/leaderboards.js';
import { onPress, type Request, type Subcommand, subcommand } from '../src/protocol/command.js';
import { leaderboardId } from '../src/protocol/ids/community.js';
import { flag, optional } from '../src/protocol/options.js';
import { type Message, post, privately, type Reply, showPage } from '../src/protocol/reply.js';
import type { Size } from '../src/solver/position.js';
import { suitsPegs } from '../src/solver/rules.js';
import type { Translator } from '../src/text/translator.js';
import {
  leaderboardInDmView,
  leaderboardView,
  variantTooLargeView,
} from '../src/views/community/leaderboard.js';
import {
  afterMenuChoice,
  type LeaderboardChoice,
} from '../src/views/community/leaderboard-controls.js';
import { needsThreePegsView } from '../src/views/errors.js';
import { asChosen, boardPegs, gameDisks, privacy, rules } from './shared/options.js';
import type { Services } from './shared/services.js';

const DEFAULT_LEADERBOARD: LeaderboardChoice = {
  disks: 3,
  pegs: 3,
  rules: 'classic',
  span: 'all-time',
  page: 0,
  day: undefined,
};

export function leaderboard(services: Services): Subcommand {
  async function show(
    wanted: LeaderboardChoice,
    { t, placeId, caller, at }: Request,
    isPrivate: boolean,
    deliver: (message: Message) => Reply,
  ): Promise<Reply> {
    if (placeId === null) return privately(leaderboardInDmView(t));
    const today = todayIn(await services.store.dailies.calendar(placeId), at);
    const isToday = wanted.span === 'day' && wanted.day === today;
    const choice = isToday ? ({ ...wanted, span: 'today', day: undefined } as const) : wanted;
    const chosen = leaderboardFor(choice, today, at);
    const refusal = 'size' in chosen && sizeRefusal(t, chosen.size);
    if (refusal) return privately(refusal);

    const page = await readLeaderboard(services, { caller, placeId }, chosen, choice.page);
    return deliver(leaderboardView(t, { ...page, choice, leaderboard: chosen, isPrivate }));
  }

  async function lastPlayed({ placeId }: Request): Promise<LeaderboardChoice> {
    const last = placeId === null ? undefined : await services.store.rankings.lastPlayed(placeId);
    if (last?.kind === 'daily') return { ...DEFAULT_LEADERBOARD, span: 'day', day: last.day };
    if (last?.kind === 'puzzles') return { ...DEFAULT_LEADERBOARD, span: 'puzzles' };
    return last?.kind === 'all-time'
      ? { ...DEFAULT_LEADERBOARD, ...last.size }
      : DEFAULT_LEADERBOARD;
  }

  return subcommand({
    name: 'leaderboard',
    description: 'command-leaderboard',
    options: {
      disks: optional(gameDisks),
      pegs: optional(boardPegs),
      rules: optional(rules),
      daily: optional(flag('option-leaderboard-daily')),
      month: optional(flag('option-leaderboard-month')),
      puzzles: optional(flag('option-leaderboard-puzzles')),
      private: privacy,
    },
    isPrivate: asChosen,
    async run({ private: isPrivate, ...options }, request) {
      const isChosen = Object.values(options).some((option) => option !== undefined);
      const { disks = DEFAULT_LEADERBOARD.disks, pegs = DEFAULT_LEADERBOARD.pegs, rules } = options;
      const choice = isChosen
        ? { disks, pegs, rules, span: spanOf(options), page: 0 }
        : await lastPlayed(request);
      return show(choice, request, isPrivate, (message) => post(message, isPrivate));
    },
    presses: [
      onPress(leaderboardId, (id, press) => {
        if (id.role === 'open') {
          return show(id, press, press.isPrivate, (message) => post(message, press.isPrivate));
        }
        const choice = id.role === 'size' ? afterMenuChoice(id, press.value) : id;
        const isPrivate = press.isPrivate || !press.isOwner;
        return show(choice, press, isPrivate, (message) => showPage(message, press));
      }),
    ],
  });
}

function spanOf(flags: {
  daily?: boolean;
  month?: boolean;
  puzzles?: boolean;
}): LeaderboardChoice['span'] {
  if (flags.puzzles) return 'puzzles';
  if (flags.month) return 'month';
  return flags.daily ? 'today' : 'all-time';
}

function sizeRefusal(t: Translator, size: Size): Message | undefined {
  if (!suitsPegs(size)) return needsThreePegsView(t, size);
  return size.disks > mostDisks(size) ? variantTooLargeView(t, size) : undefined;
}

function leaderboardFor(choice: LeaderboardChoice, today: number, at: number): Leaderboard {
  const month = monthOf(startOfDay(today));
  const size = { disks: choice.disks, pegs: choice.pegs, rules: choice.rules };
  switch (choice.span) {
    case 'all-time':
      return { kind: 'all-time', size };
    case 'week':
      return { kind: 'week', size, monday: mondayOf(at) };
    case 'today':
    case 'day':
      return { kind: 'daily', day: choice.day ?? today };
    case 'yesterday':
      return { kind: 'daily', day: today - 1 };
    case 'month':
      return { kind: 'month', month };
    case 'last-month':
      return { kind: 'month', month: month - 1 };
    case 'puzzles':
      return { kind: 'puzzles' };
  }
}
