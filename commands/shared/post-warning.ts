import type { Command, Subcommand } from '../../src/protocol/command.js';
import type { Message } from '../../src/protocol/reply.js';
import { withPostWarning } from '../../src/views/post/schedule.js';
import { managedServer } from './moderator.js';
import type { Services } from './services.js';

/**
 * While Discord refuses the daily post, each of the command's answers tells the moderator so. It is
 * repeated because the first to be told may not be the one who can mend it.
 */
export function withStoppedPostWarning(services: Services, command: Command): Command {
  const subcommands = command.subcommands.map((subcommand) => withWarning(services, subcommand));
  return { ...command, subcommands };
}

function withWarning({ store }: Services, subcommand: Subcommand): Subcommand {
  return {
    ...subcommand,
    async run(options, request) {
      const reply = await subcommand.run(options, request);
      const serverId = managedServer(request);
      const schedule = serverId === null ? undefined : await store.posts.schedule(serverId);
      if (!schedule?.problem) return reply;

      const warned = (message: Message): Message => withPostWarning(request.t, message, schedule);
      if (reply.kind === 'queued') return { ...reply, make: () => reply.make().then(warned) };
      return 'message' in reply ? { ...reply, message: warned(reply.message) } : reply;
    },
  };
}
