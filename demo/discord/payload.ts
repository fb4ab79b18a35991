import type { Upload } from './files.js';
import { Refusal } from './refusal.js';

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

export interface Payload {
  json: unknown;
  uploads: Map<string, Upload>;
}

function parseJson(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    throw new Refusal('invalidJson');
  }
}

/** Reads plain JSON, or the multipart form of `payload_json` and `files[n]`. */
export async function readPayload(body: Buffer, contentType = ''): Promise<Payload> {
  const uploads = new Map<string, Upload>();
  if (body.length > MAX_REQUEST_BYTES) throw new Refusal('requestTooLarge');
  if (!contentType.startsWith('multipart/')) return { json: parseJson(body.toString()), uploads };

  const form = await new Response(body, { headers: { 'content-type': contentType } }).formData();
  for (const [field, part] of form) {
    const id = /^files\[(\d+)]$/.exec(field)?.[1];
    if (id === undefined || typeof part === 'string') continue;
    uploads.set(id, { name: part.name, bytes: new Uint8Array(await part.arrayBuffer()) });
  }
  return { json: parseJson(String(form.get('payload_json') ?? '')), uploads };
}
