import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import type { TimeStyle } from './time.js';

type Wrapper = 'strong' | 'em' | 'underline' | 'strikethrough' | 'spoiler' | 'blockQuote';

/** The parser's nodes, which it leaves untyped. */
export type MarkdownNode =
  | { type: 'text' | 'inlineCode' | 'codeBlock'; content: string }
  | { type: Wrapper | 'subtext'; content: MarkdownNode[] }
  | { type: 'heading'; level: number; content: MarkdownNode[] }
  | { type: 'link' | 'url' | 'autolink'; target: string; content: MarkdownNode[] }
  | { type: 'list'; start: number | undefined; items: MarkdownNode[][] }
  | { type: 'user' | 'role' | 'channel'; id: string }
  | { type: 'emoji' | 'twemoji'; name: string }
  | { type: 'slashCommand'; fullName: string }
  | { type: 'timestamp'; timestamp: string; format: TimeStyle | undefined }
  | { type: 'br' | 'everyone' | 'here' };

type Rule = (typeof rulesExtended)[string];

const LINE_RULES = /^(heading|subtext|list)$/;
const TITLE_RULES = /^(text|escape|strong|em|underline|strikethrough|inlineCode|timestamp)$/;

const BULLETED = /^(?: ?[-*] +\S.*(?:\n {2,}\S.*)*(?:\n|$))+/;
const NUMBERED = /^(?: ?\d{1,9}\. +\S.*(?:\n {2,}\S.*)*(?:\n|$))+/;
const MARKER = /^ ?(?:[-*]|\d+\.) +/m;

/** Discord has lists and the parser has none. As there, only the first number counts. */
const list: Rule = {
  order: SimpleMarkdown.defaultRules.list.order,
  match: (source) => BULLETED.exec(source) ?? NUMBERED.exec(source),
  parse: ([text = ''], parse, state) => ({
    start: NUMBERED.test(text) ? Number.parseInt(text, 10) : undefined,
    items: text
      .split(MARKER)
      .slice(1)
      .map((item) => parse(item.trimEnd().replace(/\n {2,3}/g, '\n'), state)),
  }),
};

/** The parser's own test for the start of a line fails after a quote or a list. */
function atLineStart(rule: Rule): Rule {
  return {
    ...rule,
    match: (source, state, before) =>
      /(^|\n)$/.test(before) ? rule.match(source, { ...state, prevCapture: null }, before) : null,
  };
}

function parserOf(wanted: (rule: string) => boolean): (source: string) => MarkdownNode[] {
  const rules = Object.entries({ ...rulesExtended, list })
    .filter(([name]) => wanted(name))
    .map(([name, rule]) => [name, LINE_RULES.test(name) ? atLineStart(rule) : rule]);
  const parse = SimpleMarkdown.parserFor(Object.fromEntries(rules));
  return (source) => parse(source, { inline: true }) as MarkdownNode[];
}

export const parseBody = parserOf((rule) => rule !== 'guildNavigation');

/** A title or a field's name takes no blocks, links or mentions. */
export const parseTitle = parserOf((rule) => TITLE_RULES.test(rule));
