// https://discord.com/developers/docs/topics/opcodes-and-status-codes#json
const REFUSALS = {
  unauthorized: { status: 401, code: 0, message: '401: Unauthorized', botsFault: false },
  unknownRoute: { status: 404, code: 0, message: '404: Not Found', botsFault: true },
  rateLimited: { status: 429, code: 0, message: 'You are being rate limited.', botsFault: true },
  unknownChannel: { status: 404, code: 10003, message: 'Unknown Channel', botsFault: false },
  unknownMessage: { status: 404, code: 10008, message: 'Unknown Message', botsFault: false },
  unknownWebhook: { status: 404, code: 10015, message: 'Unknown Webhook', botsFault: true },
  unknownInteraction: { status: 404, code: 10062, message: 'Unknown interaction', botsFault: true },
  requestTooLarge: {
    status: 413,
    code: 40005,
    message: 'Request entity too large',
    botsFault: true,
  },
  answeredAlready: {
    status: 400,
    code: 40060,
    message: 'Interaction has already been acknowledged.',
    botsFault: true,
  },
  tooManyFollowUps: {
    status: 400,
    code: 40094,
    message: 'This interaction has hit the maximum number of follow up messages',
    botsFault: true,
  },
  missingAccess: { status: 403, code: 50001, message: 'Missing Access', botsFault: false },
  emptyMessage: {
    status: 400,
    code: 50006,
    message: 'Cannot send an empty message',
    botsFault: true,
  },
  notTextChannel: {
    status: 400,
    code: 50008,
    message: 'Cannot send messages in a non-text channel',
    botsFault: true,
  },
  missingPermissions: { status: 403, code: 50013, message: 'Missing Permissions', botsFault: true },
  // Not the bot's fault: unlike an interaction, a channel post comes with no list of permissions.
  forbiddenInChannel: {
    status: 403,
    code: 50013,
    message: 'Missing Permissions',
    botsFault: false,
  },
  expiredToken: { status: 401, code: 50027, message: 'Invalid Webhook Token', botsFault: false },
  invalidBody: { status: 400, code: 50035, message: 'Invalid Form Body', botsFault: true },
  fileTooLarge: {
    status: 400,
    code: 50045,
    message: 'File uploaded exceeds the maximum size',
    botsFault: true,
  },
  archivedThread: { status: 400, code: 50083, message: 'Thread is archived', botsFault: false },
  invalidJson: {
    status: 400,
    code: 50109,
    message: 'The request body contains invalid JSON.',
    botsFault: true,
  },
  entryPointRemoved: {
    status: 400,
    code: 50240,
    message: "You cannot remove this app's Entry Point command in a bulk update operation.",
    botsFault: true,
  },
  lockedThread: { status: 403, code: 160005, message: 'Thread is locked', botsFault: false },
} as const;

export type RefusalKind = keyof typeof REFUSALS;

/** An error answer of the REST API. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly botsFault: boolean;
  readonly body: object;

  constructor(
    readonly kind: RefusalKind,
    details: readonly string[] = [],
  ) {
    const { status, code, message, botsFault } = REFUSALS[kind];
    super([message, ...details].join('; '));
    this.status = status;
    this.code = code;
    this.botsFault = botsFault;
    const _errors = details.map((detail) => ({ code: 'INVALID', message: detail }));
    this.body = { code, message, ...(_errors.length > 0 && { errors: { _errors } }) };
  }
}

export function refuseFaults(faults: readonly string[]): void {
  if (faults.length > 0) throw new Refusal('invalidBody', faults);
}

export function refusalWithCode(code: number): { status: number; message: string } | undefined {
  return Object.values(REFUSALS).find((refusal) => refusal.code === code);
}
