import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { FetchProblem, ListFile } from '../check/limits.js';
import type { Task as Exercise, Report } from '../check/report.js';
import { ok, type Result } from '../game/result.js';
import type { Animation, MapPicture } from '../protocol/attachment.js';
import { checkQueueFor } from '../protocol/queues.js';
import { download } from './download.js';
import { Pool } from './pool.js';

const PICTURE_CACHE_BYTES = 4 * 2 ** 20;

/** Works off the main thread. Only a large list takes seconds, so it has a thread of its own. */
export class Workers {
  readonly #log: Logger;
  readonly #shortTasks = new Pool(48);
  readonly #largeLists = new Pool(96);
  readonly #drawn = new LRUCache<string, Uint8Array, { picture: Animation | MapPicture }>({
    maxSize: PICTURE_CACHE_BYTES,
    sizeCalculation: (picture, key) => picture.length + key.length,
    // A picture that is pushed out while it is being made is still owed to whoever asked.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.#shortTasks.run(context.picture),
  });

  constructor(log: Logger) {
    this.#log = log;
  }

  draw(picture: Animation | MapPicture): Promise<Uint8Array> {
    return this.#drawn.forceFetch(JSON.stringify(picture), { context: { picture } });
  }

  async checkFile(
    { url, size }: ListFile,
    exercise: Exercise,
  ): Promise<Result<Report, FetchProblem>> {
    const file = await download(url, this.#log);
    if (!file.ok) return file;
    const bytes = file.value;
    const task = { kind: 'file', bytes, exercise } as const;
    if (checkQueueFor(size) === 'check')
      return ok(await this.#shortTasks.run<Report>(task, [bytes]));
    // Only ending the thread gives a large file's memory back before the next check begins.
    return ok(
      await this.#largeLists.run<Report>(task, [bytes]).finally(() => this.#largeLists.close()),
    );
  }

  checkPaste(text: string, exercise: Exercise): Promise<Report> {
    return this.#shortTasks.run({ kind: 'paste', text, exercise });
  }

  async close(): Promise<void> {
    await Promise.all([this.#shortTasks.close(), this.#largeLists.close()]);
  }
}
