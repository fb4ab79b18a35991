import type { Person } from '../chat/api.js';

const MEMBER_COLOURS = ['#23a55a', '#e8833a', '#c45ab3'];

function avatar(colour: string, shapes: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40" fill="#fff"><path fill="${colour}" d="M0 0h40v40H0z"/>${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export const BOT_AVATAR = avatar(
  '#5865f2',
  '<circle cx="20" cy="9" r="2.2"/><path d="M19 9h2v6h-2z"/><rect x="9" y="14" width="22" height="16" rx="5"/><g fill="#5865f2"><circle cx="15.5" cy="22" r="2.4"/><circle cx="24.5" cy="22" r="2.4"/></g>',
);

export function memberAvatar(id: string, members: readonly Person[]): string {
  return avatar(
    MEMBER_COLOURS[members.findIndex((member) => member.id === id)] ?? '#80848e',
    '<circle cx="20" cy="15" r="7"/><circle cx="20" cy="38" r="13"/>',
  );
}
