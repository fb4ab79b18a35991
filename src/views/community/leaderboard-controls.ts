// A leaderboard's menu and buttons. The menu's values are as much public interface as the ids.
import type { APIStringSelectComponent } from 'discord-api-types/v10';
import { mostDisks } from '../../game/choices.js';
import { GAME_DISKS } from '../../game/game.js';
import type { Leaderboard } from '../../game/scores/ranking.js';
import { leaderboardId } from '../../protocol/ids/community.js';
import type { FieldsOf } from '../../protocol/ids/format.js';
import type { Row } from '../../protocol/reply.js';
import type { Size } from '../../solver/position.js';
import { isVariant, type Rules, rulesOf } from '../../solver/rules.js';
import type { Translator } from '../../text/translator.js';
import { dailyButton, playButton, warmUpButton } from '../openers.js';
import { type Button, button, menu, primary, rows } from '../parts.js';
import { sizeText } from '../phrases.js';

export type LeaderboardChoice = FieldsOf<typeof leaderboardId>;

const SWITCHES = {
  'all-time': { span: 'week', label: 'leaderboard-this-week' },
  week: { span: 'all-time', label: 'leaderboard-all-time' },
  today: { span: 'yesterday', label: 'leaderboard-yesterday' },
  yesterday: { span: 'today', label: 'leaderboard-today' },
  day: { span: 'today', label: 'leaderboard-today' },
  month: { span: 'last-month', label: 'leaderboard-last-month' },
  'last-month': { span: 'month', label: 'leaderboard-this-month' },
  puzzles: { span: 'today', label: 'leaderboard-daily' },
} as const;

const SIZES: readonly Size[] = [
  ...sizesOf(3, 'classic'),
  ...sizesOf(4, 'classic'),
  ...sizesOf(3, 'cyclic'),
  ...sizesOf(3, 'adjacent'),
];

export function leaderboardControls(
  t: Translator,
  choice: LeaderboardChoice,
  leaderboard: Leaderboard,
  { page, pages }: { readonly page: number; readonly pages: number },
): Row[] {
  const toPage = (role: 'previous' | 'next', to: number): string =>
    leaderboardId.write(role, { ...choice, page: Math.max(0, to) });
  const toSpan = (label: string, span: LeaderboardChoice['span']): Button =>
    button(label, leaderboardId.write('span', { ...choice, span, page: 0, day: undefined }));
  const { span, label } = SWITCHES[choice.span];
  const isEmpty = pages === 0;
  return rows(
    [leaderboardMenu(t, choice, leaderboard)],
    [
      pages > 1 && button(t('leaderboard-previous'), toPage('previous', page - 1), page > 0),
      pages > 1 && button(t('leaderboard-next'), toPage('next', page + 1), page < pages - 1),
      toSpan(t(label), span),
      openerFor(t, leaderboard),
    ],
    [
      isEmpty &&
        span !== 'today' &&
        leaderboard.kind !== 'daily' &&
        toSpan(t('leaderboard-daily'), 'today'),
      isEmpty && leaderboard.kind !== 'month' && toSpan(t('leaderboard-this-month'), 'month'),
    ],
  );
}

function openerFor(t: Translator, leaderboard: Leaderboard): Button {
  if ('size' in leaderboard) return playButton(t, leaderboard.size);
  return leaderboard.kind === 'puzzles'
    ? primary(warmUpButton(t, t('play-button')))
    : dailyButton(t);
}

export function afterMenuChoice(choice: LeaderboardChoice, value: string): LeaderboardChoice {
  const fresh = { ...choice, page: 0, day: undefined };
  if (value === 'daily') return { ...fresh, span: 'today' };
  if (value === 'month' || value === 'puzzles') return { ...fresh, span: value };
  const size = SIZES.find((offered) => menuValue(offered) === value);
  return { ...fresh, ...size, span: choice.span === 'week' ? 'week' : 'all-time' };
}

/** All sizes would not fit a menu's 25 options, so a variant unfolds once it is chosen. */
function leaderboardMenu(
  t: Translator,
  choice: LeaderboardChoice,
  leaderboard: Leaderboard,
): APIStringSelectComponent {
  const shownRules = rulesOf('size' in leaderboard ? leaderboard.size : {});
  const sizes = SIZES.flatMap((size) => {
    const option = { label: sizeText(t, size), value: menuValue(size) };
    if (!isVariant(size) || size.rules === shownRules) return option;
    const isFirst = size.disks === GAME_DISKS.min;
    return isFirst ? { ...option, description: t('leaderboard-menu-variant') } : [];
  });
  const options = [
    { label: t('leaderboard-daily'), value: 'daily' },
    {
      label: t('leaderboard-this-month'),
      value: 'month',
      description: t('leaderboard-menu-month'),
    },
    { label: t('leaderboard-puzzles'), value: 'puzzles' },
    ...sizes,
  ];
  // Discord sends nothing for the option that is chosen already, so last month marks none.
  const kind = choice.span === 'last-month' ? undefined : leaderboard.kind;
  const current = 'size' in leaderboard ? menuValue(leaderboard.size) : kind;
  return menu(leaderboardId.write('size', choice), options, current, t('leaderboard-menu'));
}

function menuValue(size: Size): string {
  return `${size.disks}x${size.pegs}${isVariant(size) ? `-${size.rules}` : ''}`;
}

function sizesOf(pegs: number, rules: Rules): Size[] {
  const length = mostDisks({ rules }) - GAME_DISKS.min + 1;
  return Array.from({ length }, (_, index) => ({ disks: GAME_DISKS.min + index, pegs, rules }));
}
