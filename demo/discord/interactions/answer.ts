import type {
  APIApplicationCommandOptionChoice,
  APIMessage,
  APIModalInteractionResponseCallbackData,
  InteractionResponseType,
} from 'discord-api-types/v10';

export type Modal = APIModalInteractionResponseCallbackData;

export type Choice = APIApplicationCommandOptionChoice;

/** The result of one interaction, as the member sees it. */
export interface Answer {
  /** The type of the first callback. */
  type: InteractionResponseType;
  deferred: boolean;
  /** The message created or updated. After a defer: the first edit or follow-up. */
  message: APIMessage | undefined;
  modal: Modal | undefined;
  /** What autocomplete offered. */
  choices: Choice[] | undefined;
  /** Grows as follow-ups come. */
  followUps: readonly APIMessage[];
  /** Each call gives the next follow-up, whether it has come already or not. */
  nextFollowUp(): Promise<APIMessage>;
  /** Until the first callback. */
  latencyMs: number;
}

export class NoResponseError extends Error {}

export class FollowUps {
  readonly received: APIMessage[] = [];
  private readonly waiting = new Map<number, (message: APIMessage) => void>();
  private taken = 0;

  add(message: APIMessage): void {
    this.waiting.get(this.received.length)?.(message);
    this.received.push(message);
  }

  next(): Promise<APIMessage> {
    const index = this.taken++;
    return new Promise((resolve) => {
      const message = this.received[index];
      if (message) resolve(message);
      else this.waiting.set(index, resolve);
    });
  }
}
