// What the log and the member are told when an answer fails.
import { randomUUID } from 'node:crypto';
import { InteractionType, RESTJSONErrorCodes } from 'discord.js';
import type { Logger } from 'pino';
import type { Message } from '../../protocol/reply.js';
import type { PlainKey } from '../../text/translator.js';
import { NotDelivered } from '../rest/failures.js';
import type { Exchange } from './exchange.js';
import { NoSlot } from './heavy-work.js';
import { givenValue } from './request.js';
import type { Job } from './router.js';

/** `unavailable` is a transient failure on this side; `undelivered` never reached the member. */
export type Outcome = 'ok' | 'unavailable' | 'error' | 'undelivered';

export interface ApologyOptions {
  isDatabaseDown(error: unknown): boolean;
  readonly log: Logger;
}

const NO_SLOT_KEYS: Record<NoSlot['reason'], PlainKey> = {
  full: 'error-busy',
  'over-share': 'delivery-over-share',
  'too-late': 'delivery-not-in-time',
  stopping: 'delivery-stopping',
};

/** After a failure, what a member typed in a modal is shown back to them from this length on. */
const MIN_RETURNED_LENGTH = 20;

/** Logs the failure. There is no message if none could reach the member. */
export function apologyFor(
  error: unknown,
  job: Job,
  exchange: Exchange,
  options: ApologyOptions,
): { outcome: Outcome; message?: Message } {
  const { outcome, content } =
    error instanceof NotDelivered && (error.failure !== 'refused' || isAutoMod(error))
      ? explainUndelivered(error, job, exchange, options.log)
      : explain(error, job, options);
  if (!content || !job.deferAs) return { outcome };

  const { interaction } = exchange;
  const typed = interaction.type === InteractionType.ModalSubmit ? givenValue(interaction) : '';
  if (!typed || typed.length < MIN_RETURNED_LENGTH) return { outcome, message: { content } };
  // Discord has closed the modal, and keeps nothing of it. Only an embed holds 4,000 characters.
  const description = `\`\`\`\n${typed.replaceAll('```', "'''")}\n\`\`\``;
  const embed = { title: job.t('delivery-typed-title'), description };
  return { outcome, message: { content, embed } };
}

/** Any other refusal means that the bot sent something invalid, which is a bug. */
function isAutoMod({ code }: NotDelivered): boolean {
  return code === RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration;
}

interface Explanation {
  readonly outcome: Outcome;
  readonly content?: string;
}

function explainUndelivered(
  err: NotDelivered,
  { name: command, t }: Job,
  exchange: Exchange,
  log: Logger,
): Explanation {
  if (isAutoMod(err)) {
    log.warn({ command }, 'A server’s AutoMod blocked an answer');
    return { outcome: 'undelivered', content: t('delivery-automod') };
  }
  if (err.failure === 'answered-already') {
    log.warn(
      { command },
      'Something else answered an interaction first: a second copy of the bot seems to be running with this token. Stop one, or give each its own SHARD_IDS',
    );
    return { outcome: 'undelivered' };
  }
  log.warn({ command, err }, 'An answer did not reach Discord');
  // Without a first response, Discord itself tells the member, and takes nothing more.
  const canTell = exchange.hasResponded && err.failure !== 'gone';
  return { outcome: 'undelivered', ...(canTell && { content: t('delivery-not-sent') }) };
}

function explain(
  err: unknown,
  { name: command, t }: Job,
  { isDatabaseDown, log }: ApologyOptions,
): Explanation {
  if (err instanceof NoSlot || isDatabaseDown(err)) {
    const key = err instanceof NoSlot ? NO_SLOT_KEYS[err.reason] : 'error-database-down';
    log.warn({ command, reason: String(err) }, 'A member was asked to try again');
    return { content: t(key), outcome: 'unavailable' };
  }
  const errorId = randomUUID().slice(0, 8);
  log.error({ command, errorId, err }, 'An interaction failed');
  return { content: t('error-apology', { id: errorId }), outcome: 'error' };
}
