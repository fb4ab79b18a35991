import type { Display } from '../../buttons/ui.js';
import type { Command } from '../../protocol/command.js';
import { helpId } from '../../protocol/ids/lists.js';
import type { Message } from '../../protocol/reply.js';
import { MAX_VARIANT_DISKS } from '../../solver/rules.js';
import type { PlainKey, Translator } from '../../text/translator.js';
import { boardWords, goalLine, positionLine, withBoard } from '../board.js';
import { dailyButton, playButton, warmUpButton } from '../openers.js';
import { COLOURS, lines, menu, rows } from '../parts.js';
import { diskMoveText } from '../phrases.js';

export const HELP_TOPICS = [
  'basics',
  'strategies',
  'goals',
  'legend',
  'variants',
  'commands',
] as const;
export type HelpTopic = (typeof HELP_TOPICS)[number];

/** Each is shown as it must be typed, with what it does. */
const EXAMPLES: Record<HelpTopic, readonly (readonly [typed: string, does: PlainKey])[]> = {
  basics: [
    ['/hanoi play disks:4', 'help-try-play'],
    ['/hanoi race', 'help-try-race'],
    ['/hanoi count disks:64', 'help-try-count'],
    ['/hanoi explain', 'help-try-explain'],
    ['/hanoi play board:words', 'help-try-words'],
  ],
  strategies: [
    ['/hanoi explain disks:3', 'help-try-explain'],
    ['/hanoi watch disks:4', 'help-try-watch'],
    ['/hanoi solve position:A: 3 2; C: 1', 'help-try-solve'],
  ],
  goals: [
    ['/hanoi puzzle', 'help-try-puzzle'],
    ['/hanoi explain disks:6 pegs:4', 'help-try-explain-four-pegs'],
  ],
  legend: [
    ['/hanoi moves disks:64 move:2^63', 'help-try-moves'],
    ['/hanoi count disks:64 pegs:4', 'help-try-four-pegs'],
  ],
  variants: [
    ['/hanoi play rules:cyclic', 'help-try-cyclic'],
    ['/hanoi explain rules:adjacent', 'help-try-adjacent'],
  ],
  commands: [
    ['/hanoi leaderboard month:True', 'help-try-month'],
    ['/hanoi daily day:yesterday', 'help-try-yesterday'],
  ],
};

const [A, B, C, D] = [0, 1, 2, 3];

const WORKED_EXAMPLE = {
  start: { pegs: 4, pegOf: [A, C, B, A] },
  goal: { pegs: 4, pegOf: [B, A, D, C] },
  moves: [
    [{ disk: 3, from: B, to: D }, 'help-example-home-first'],
    [{ disk: 2, from: C, to: D }, 'help-example-clear'],
    [{ disk: 1, from: A, to: B }, 'help-example-uncover'],
    [{ disk: 4, from: A, to: C }, 'help-example-largest'],
    [{ disk: 2, from: D, to: A }, 'help-example-last'],
  ],
} as const;

export function helpView(
  t: Translator,
  topic: HelpTopic,
  commands: readonly Command[],
  display: Display,
): Message {
  const examples = EXAMPLES[topic].map(([typed, does]) => commandLine(t, typed, does));
  const sections = [...sectionsOf(t, topic, commands), section(t('help-try-heading'), ...examples)];
  // The example comes last, to stand next to its picture.
  if (topic === 'goals') sections.push(workedExample(t, display));
  const topics = HELP_TOPICS.map((value) => ({ label: t(`help-topic-${value}`), value }));
  const message = {
    embed: {
      title: t(topic === 'basics' ? 'help-title' : `help-topic-${topic}`),
      color: COLOURS.plain,
      description: sections.join('\n\n'),
    },
    rows: rows(
      // On the first page nothing is selected, so that the placeholder hints at the other pages.
      [
        menu(
          helpId.write('topic', {}),
          topics,
          topic === 'basics' ? undefined : topic,
          t('help-menu'),
        ),
      ],
      [playButton(t), warmUpButton(t), dailyButton(t)],
    ),
  };
  if (topic !== 'goals' || display !== 'picture') return message;
  const { start, goal } = WORKED_EXAMPLE;
  return withBoard(t, message, { position: start, goal }, display);
}

function sectionsOf(t: Translator, topic: HelpTopic, commands: readonly Command[]): string[] {
  switch (topic) {
    case 'basics':
      return [
        section(t('help-rules-heading'), t('help-rules')),
        section(t('help-stars-heading'), t('help-stars')),
      ];
    case 'strategies':
      return [
        section(t('help-recursive-heading'), t('help-recursive')),
        section(t('help-alternating-heading'), t('help-alternating')),
      ];
    case 'goals':
      return [
        section(t('help-four-pegs-heading'), t('help-four-pegs')),
        section(t('help-any-goal-heading'), t('help-any-goal')),
      ];
    case 'legend':
      return [t('help-legend')];
    case 'variants':
      return [
        t('help-variants', { most: MAX_VARIANT_DISKS }),
        section(t('help-cyclic-heading'), t('help-cyclic')),
        section(t('help-adjacent-heading'), t('help-adjacent')),
      ];
    case 'commands':
      return commands.map((command) =>
        section(
          t(command.isForModerators ? 'help-moderators-heading' : 'help-members-heading'),
          ...command.subcommands.map(({ name, description }) =>
            commandLine(t, `/${command.name} ${name}`, description),
          ),
        ),
      );
  }
}

function workedExample(t: Translator, display: Display): string {
  const { start, goal, moves } = WORKED_EXAMPLE;
  const puzzle =
    display === 'words'
      ? boardWords(t, { position: start, goal })
      : lines(t('solve-start', { position: positionLine(start) }), goalLine(t, goal));
  return section(
    t('help-example-heading'),
    puzzle,
    ...moves.map(([move, reason], index) => {
      const parts = { move: diskMoveText(t, move), reason: t(reason) };
      return `${index + 1}. ${t('help-example-move', parts)}`;
    }),
  );
}

function section(heading: string, ...text: string[]): string {
  return lines(`**${heading}**`, ...text);
}

function commandLine(t: Translator, command: string, description: PlainKey): string {
  return `- ${t('help-command', { command, description: t(description) })}`;
}
