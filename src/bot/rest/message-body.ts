// From a message to the body of a request.
import type { Renderer } from '../../protocol/attachment.js';
import type { Message } from '../../protocol/reply.js';
import type { ApiRequest } from './rest.js';

/** A message with its attachment rendered. */
export interface Outgoing {
  readonly message: Message;
  readonly file?: ApiRequest['file'];
}

const NO_MENTIONS = { parse: [] };
const CONTENT_TYPES = {
  board: 'image/png',
  plan: 'image/png',
  rating: 'image/png',
  map: 'image/png',
  animation: 'image/gif',
  text: 'text/plain; charset=utf-8',
};

export async function rendered(message: Message, render: Renderer): Promise<Outgoing> {
  return { message, file: await fileOf(message, render) };
}

async function fileOf({ attachment }: Message, render: Renderer): Promise<ApiRequest['file']> {
  if (!attachment) return undefined;
  const { name, content } = attachment;
  return { name, contentType: CONTENT_TYPES[content.kind], data: await render(content) };
}

/** Every part is always given, because an edit keeps whatever it leaves out. */
export function messageJson({ content = '', embed, rows = [], attachment }: Message): object {
  return {
    content,
    embeds: embed ? [embed] : [],
    components: rows,
    attachments: attachment
      ? [{ id: '0', filename: attachment.name, description: attachment.description }]
      : [],
    allowed_mentions: NO_MENTIONS,
  };
}
