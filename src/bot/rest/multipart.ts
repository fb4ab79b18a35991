// discord.js uploads through FormData and Blob, whose copies of a file are freed late: under a
// flood they take about 50 MB more than this one buffer.
// https://discord.com/developers/docs/reference#uploading-files
import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';

export interface Upload {
  /** Always the bot's own, so it needs no escaping. */
  readonly name: string;
  readonly contentType: string;
  readonly data: Uint8Array;
}

export function multipartBody(json: object, { name, contentType, data }: Upload): RequestData {
  // No member can guess it, so their text cannot end a part.
  const boundary = randomUUID();
  const partHead = (disposition: string, type: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`;
  const jsonPart = partHead('name="payload_json"', 'application/json') + JSON.stringify(json);
  const fileHead = partHead(`name="files[0]"; filename="${name}"`, contentType);
  const [before, after] = [`${jsonPart}\r\n${fileHead}`, `\r\n--${boundary}--\r\n`];
  return {
    body: Buffer.concat([Buffer.from(before), data, Buffer.from(after)]),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}
