// Text reaches the page only through lit's bindings, which never read it as HTML.
import { html, type TemplateResult } from 'lit';
import type { Named, Names } from '../../chat/api.js';
import { type MarkdownNode, parseBody, parseTitle } from './parse-markdown.js';
import { ticking } from './ticking.js';
import { formatTime } from './time.js';

export function link(url: string, label: unknown): unknown {
  if (!/^https?:\/\//i.test(url)) return label;
  return html`<a href=${url} target="_blank" rel="noreferrer">${label}</a>`;
}

function mention(type: string, name: string): TemplateResult {
  return html`<discord-mention type=${type}>${name}</discord-mention>`;
}

function namedMention(type: string, id: string, all: readonly Named[]): TemplateResult {
  return mention(type, all.find((it) => it.id === id)?.name ?? `unknown-${type}`);
}

function draw(node: MarkdownNode, names: Names): unknown {
  const inner = (nodes: MarkdownNode[]): TemplateResult => drawAll(nodes, names);
  switch (node.type) {
    case 'text':
      return node.content;
    case 'br':
      return '\n';
    case 'strong':
      return html`<strong>${inner(node.content)}</strong>`;
    case 'em':
      return html`<em>${inner(node.content)}</em>`;
    case 'underline':
      return html`<u>${inner(node.content)}</u>`;
    case 'strikethrough':
      return html`<s>${inner(node.content)}</s>`;
    case 'spoiler':
      return html`<discord-spoiler>${inner(node.content)}</discord-spoiler>`;
    case 'blockQuote':
      return html`<discord-quote>${inner(node.content)}</discord-quote>`;
    case 'subtext':
      return html`<small>${inner(node.content)}</small>`;
    case 'heading':
      return html`<div role="heading" aria-level=${node.level + 2}>${inner(node.content)}</div>`;
    case 'inlineCode':
      return html`<code>${node.content}</code>`;
    case 'codeBlock':
      return html`<pre>${node.content}</pre>`;
    case 'list': {
      const items = node.items.map((item) => html`<li>${inner(item)}</li>`);
      if (node.start === undefined) return html`<ul>${items}</ul>`;
      return html`<ol start=${node.start}>${items}</ol>`;
    }
    case 'link':
    case 'url':
    case 'autolink':
      return link(node.target, inner(node.content));
    case 'user':
      return namedMention('user', node.id, names.members);
    case 'role':
      return namedMention('role', node.id, names.roles);
    case 'channel':
      return namedMention('channel', node.id, names.channels);
    case 'everyone':
    case 'here':
      return mention('user', node.type);
    case 'slashCommand':
      return mention('slash', node.fullName);
    case 'emoji':
      return `:${node.name}:`;
    case 'twemoji':
      return node.name;
    case 'timestamp': {
      const date = new Date(Number(node.timestamp) * 1000);
      const { locale } = names;
      const text = (): string => formatTime(date, node.format ?? 'f', locale);
      return html`<discord-time lang=${locale} title=${formatTime(date, 'F', locale)}
        >${node.format === 'R' ? ticking(text) : text()}</discord-time>`;
    }
  }
}

function drawAll(nodes: readonly MarkdownNode[], names: Names): TemplateResult {
  const parts = nodes
    // A code block ends its line by itself.
    .filter((node, index) => node.type !== 'br' || nodes[index - 1]?.type !== 'codeBlock')
    .map((node) => draw(node, names));
  return html`<span class="text">${parts}</span>`;
}

export function markdown(source: string, names: Names): TemplateResult {
  return drawAll(parseBody(source.trim()), names);
}

export function titleMarkdown(source: string, names: Names): TemplateResult {
  return drawAll(parseTitle(source.trim()), names);
}
