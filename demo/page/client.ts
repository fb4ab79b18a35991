// The page's calls to its server.
import {
  type ChannelView,
  LINE_FIELD,
  type Outcome,
  type Press,
  type Submission,
} from '../chat/api.js';
import type { Seat } from './address.js';

const RECONNECT_MS = 500;

export const UNREACHABLE = 'The demo is not running. Start it again, and this page will reconnect.';

interface Requests {
  press: Press;
  submit: Submission;
  dismiss: { messageId: string };
  suggest: { line: string };
  language: { locale: string };
}

function addressOf({ member, channel }: Seat, path: string): string {
  return `/api/members/${member}/channels/${channel}/${path}`;
}

async function post(seat: Seat, path: string, body: BodyInit): Promise<Outcome> {
  try {
    const response = await fetch(addressOf(seat, path), { method: 'POST', body });
    return await response.json().catch(() => ({ problem: 'Something went wrong. Try again.' }));
  } catch {
    return { problem: UNREACHABLE };
  }
}

export function send<Path extends keyof Requests>(
  seat: Seat,
  path: Path,
  request: Requests[Path],
): Promise<Outcome> {
  return post(seat, path, JSON.stringify(request));
}

export function sendCommand(
  seat: Seat,
  line: string,
  files: ReadonlyMap<string, File>,
): Promise<Outcome> {
  const form = new FormData();
  form.set(LINE_FIELD, line);
  for (const [option, file] of files) form.set(option, file);
  return post(seat, 'command', form);
}

export async function fetchView(seat: Seat): Promise<ChannelView | 'unknown seat' | 'unreachable'> {
  try {
    const response = await fetch(addressOf(seat, 'view'), { cache: 'no-store' });
    return response.status === 404 ? 'unknown seat' : await response.json();
  } catch {
    return 'unreachable';
  }
}

/** Calls back on connecting, on every change, and on losing the connection. */
export function watchChannel(listener: () => void): void {
  let changes: EventSource | undefined;
  // A browser allows six connections to a server, so a hidden tab gives its own up.
  const connect = (): void => {
    changes?.close();
    if (document.hidden) return;
    changes = new EventSource('/api/changes');
    changes.addEventListener('message', listener);
    // Left to itself, a browser waits for seconds, and gives up after some kinds of failure.
    changes.addEventListener('error', () => {
      changes?.close();
      setTimeout(connect, RECONNECT_MS);
      listener();
    });
  };
  document.addEventListener('visibilitychange', connect);
  connect();
}
