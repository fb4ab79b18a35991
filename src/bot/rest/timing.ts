/**
 * Spans of time, in milliseconds. Those of an interaction count from its arrival here, on the
 * monotonic clock: the host's date may be wrong by any amount, so no id's timestamp is compared with it.
 */
export interface Timing {
  /** An answer that is not ready by then is deferred. */
  readonly deferAfterMs: number;
  /** Discord's deadline for the first response, after which that is not tried again. */
  readonly callbackWithinMs: number;
  /** Heavy work that is still queued by then is given up. */
  readonly queueWithinMs: number;
  /** No upload goes on after this, which leaves time to say so in the token's 15 minutes. */
  readonly uploadWithinMs: number;
  /** The timeout of a request. */
  readonly requestMs: number;
  /** What each KiB of a large file adds to that. */
  readonly msPerKibibyte: number;
  /** The first pause before a request is repeated. Each is three times the one before. */
  readonly retryPauseMs: number;
  /** A small request that takes longer shows that the line is slow. */
  readonly slowRequestMs: number;
  /** For this long after that, pictures are deferred. */
  readonly slowLineMs: number;
  /** When the bot stops, heavy work that has begun may go on for this long. */
  readonly stopWithinMs: number;
}

export const DEFAULT_TIMING: Timing = {
  // Half of the deadline, which leaves the rest for the way there and back.
  deferAfterMs: 1500,
  callbackWithinMs: 3000,
  queueWithinMs: 10 * 60_000,
  uploadWithinMs: 14 * 60_000,
  requestMs: 10_000,
  // 32 kbit/s, as several uploads may share a line of 128.
  msPerKibibyte: 256,
  retryPauseMs: 100,
  slowRequestMs: 1500,
  slowLineMs: 60_000,
  stopWithinMs: 5000,
};
