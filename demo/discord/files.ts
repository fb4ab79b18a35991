import type { APIAttachment } from 'discord-api-types/v10';
import { getMimeType } from 'hono/utils/mime';
import { LRUCache } from 'lru-cache';
import type { NextId } from './snowflake.js';

export interface Upload {
  name: string;
  bytes: Uint8Array;
  description?: string | undefined;
  /** The size that the attachment claims, where it is to differ from the true one. */
  declaredSize?: number;
  download?: 'stall' | 'fail';
}

export interface StoredFile extends Upload {
  bytes: Buffer;
  attachment: APIAttachment;
}

export const FILE_ROUTE = '/attachments/:id/:name';
const MAX_SERVED_BYTES = 256 * 1024 * 1024;

function dimensions(bytes: Buffer): { width: number; height: number } | undefined {
  if (bytes.length < 24) return undefined;
  if (bytes.toString('latin1', 1, 4) === 'PNG') {
    return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
  }
  if (bytes.toString('latin1', 0, 4) === 'GIF8') {
    return { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) };
  }
  return undefined;
}

/** Discord's file host. The oldest links expire once it is full. */
export class FileHost {
  private readonly served = new LRUCache<string, StoredFile>({
    maxSize: MAX_SERVED_BYTES,
    sizeCalculation: (file) => file.bytes.length + 1,
  });

  constructor(
    private readonly origin: string,
    private readonly nextId: NextId,
    private readonly keepHistory: boolean,
  ) {}

  /** Gives the file its attachment object; its link works only after `serve`. */
  describe(upload: Upload): StoredFile {
    const id = this.nextId();
    const bytes = Buffer.from(upload.bytes.buffer, upload.bytes.byteOffset, upload.bytes.length);
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(upload.name)}`;
    const attachment: APIAttachment = {
      id,
      filename: upload.name,
      size: upload.declaredSize ?? bytes.length,
      url,
      proxy_url: url,
      content_type: getMimeType(upload.name) ?? 'application/octet-stream',
      ...(upload.description && { description: upload.description }),
      ...dimensions(bytes),
    };
    return { ...upload, bytes, attachment };
  }

  serve(file: StoredFile): APIAttachment {
    this.served.set(file.attachment.id, file);
    return file.attachment;
  }

  download(id: string): StoredFile | undefined {
    const file = this.served.get(id);
    if (!this.keepHistory) this.served.delete(id);
    return file;
  }

  respond(id: string, userAgent: string | undefined): Response {
    if (!userAgent) return new Response('A User-Agent is required.', { status: 403 });
    const file = this.download(id);
    if (!file) return new Response('This content is no longer available.', { status: 404 });
    if (file.download === 'fail') return new Response('Internal Server Error', { status: 500 });
    const headers = { 'content-type': file.attachment.content_type ?? '' };
    if (file.download !== 'stall') return new Response(file.bytes, { headers });
    const firstByteOnly = new ReadableStream({
      start: (controller) => controller.enqueue(new Uint8Array(file.bytes.subarray(0, 1))),
    });
    return new Response(firstByteOnly, { headers });
  }
}
