import type { Logger } from 'pino';
import { request } from 'undici';
import { type FetchProblem, LIST_BYTES } from '../check/limits.js';
import { fail, ok, type Result } from '../game/result.js';
import { packageVersion } from '../runtime.js';

export interface TimeLimits {
  /** For the next bytes. */
  readonly silenceMs: number;
  /** For the whole file. */
  readonly totalMs: number;
}

/** The largest file still arrives at 1 Mbit/s. */
const DEFAULT_TIME_LIMITS: TimeLimits = { silenceMs: 15_000, totalMs: 120_000 };

/**
 * Fetches an attachment from the address that Discord gave, without the bot's token. undici is
 * discord.js's HTTP client already: the global fetch would load a second copy of it.
 * The address is signed and names a member's file, so it is never logged.
 */
export async function download(
  url: string,
  log: Logger,
  { silenceMs, totalMs } = DEFAULT_TIME_LIMITS,
): Promise<Result<ArrayBuffer, FetchProblem>> {
  const stalled = new AbortController();
  const silence = setTimeout(() => stalled.abort(), silenceMs);
  const total = setTimeout(() => stalled.abort(), totalMs);
  // It grows without copying, and shrinking it gives the memory back at once.
  const buffer = new ArrayBuffer(0, { maxByteLength: LIST_BYTES });
  try {
    const headers = { 'user-agent': userAgent() };
    const { statusCode: status, body } = await request(url, { headers, signal: stalled.signal });
    if (status !== 200) {
      log.warn({ status }, `Discord's file host answered a download with status ${status}`);
      await body.dump();
      return fail('failed');
    }
    for await (const chunk of body) {
      silence.refresh();
      const start = buffer.byteLength;
      if (start + chunk.length > LIST_BYTES) return fail('too-large');
      buffer.resize(start + chunk.length);
      new Uint8Array(buffer).set(chunk, start);
    }
    return ok(buffer);
  } catch (err) {
    const problem = stalled.signal.aborted ? 'stalled' : 'failed';
    log.warn({ err, bytes: buffer.byteLength }, `A download from Discord's file host ${problem}`);
    return fail(problem);
  } finally {
    clearTimeout(silence);
    clearTimeout(total);
  }
}

/** https://discord.com/developers/docs/reference#user-agent */
function userAgent(): string {
  return `DiscordBot (hanoi-bot, ${packageVersion()})`;
}
