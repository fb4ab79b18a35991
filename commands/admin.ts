import { type Command, onPress, type Request, type Subcommand } from '../src/protocol/command.js';
import { resetId } from '../src/protocol/ids/community.js';
import { DEFAULT_FILE_BYTES } from '../src/protocol/limits.js';
import { person } from '../src/protocol/options.js';
import { PackedText } from '../src/protocol/packed-text.js';
import { type Message, privately, update } from '../src/protocol/reply.js';
import type { Moderation } from '../src/store/places/moderation.js';
import {
  confirmResetView,
  moderatorsOnlyView,
  notResetView,
  removedView,
  resetView,
  restoredView,
  undoneView,
} from '../src/views/community/admin.js';
import { CSV_HEADER, csvRows, exportView } from '../src/views/community/export.js';
import { cannotAttachView } from '../src/views/errors.js';
import { managedServer, moderatorAction } from './shared/moderator.js';
import type { Services } from './shared/services.js';

/** `more` are subcommands from other files, made with `moderatorAction`. */
export function admin(
  { store: { moderation }, cards }: Services,
  more: readonly Subcommand[] = [],
): Command {
  async function setRemoved(
    serverId: string,
    playerId: string,
    removed: boolean,
  ): Promise<boolean> {
    return shown(await moderation.setRemoved(serverId, playerId, removed));
  }

  /** Has the cards redrawn at once if anything has changed. Returns `changed`. */
  function shown(changed: boolean): boolean {
    if (changed) cards.wake();
    return changed;
  }

  return {
    name: 'hanoi-admin',
    description: 'command-hanoi-admin',
    isForModerators: true,
    subcommands: [
      moderatorAction({
        name: 'remove',
        description: 'command-admin-remove',
        options: { player: person('option-admin-remove-player') },
        act: async (serverId, { player }, { t }) =>
          removedView(t, player.name, await setRemoved(serverId, player.id, true)),
      }),
      moderatorAction({
        name: 'restore',
        description: 'command-admin-restore',
        options: { player: person('option-admin-restore-player') },
        act: async (serverId, { player }, { t }) =>
          restoredView(t, player.name, await setRemoved(serverId, player.id, false)),
      }),
      moderatorAction({
        name: 'reset',
        description: 'command-admin-reset',
        options: {},
        act: async (serverId, _, { t }) => confirmResetView(t, await moderation.revision(serverId)),
      }),
      moderatorAction({
        name: 'undo',
        description: 'command-admin-undo',
        options: {},
        act: async (serverId, _, { t, interactionId }) =>
          undoneView(t, shown(await moderation.undoReset(serverId, interactionId))),
      }),
      moderatorAction({
        name: 'export',
        description: 'command-admin-export',
        options: {},
        queue: 'export',
        act: (serverId, _, request) => exportResults(moderation, serverId, request),
      }),
      ...more,
    ],
    presses: [
      onPress(resetId, async ({ role, revision }, press) => {
        const serverId = managedServer(press);
        if (serverId === null) return privately(moderatorsOnlyView(press.t));
        if (role === 'cancel') return update(notResetView(press.t));
        return update(resetView(press.t, shown(await moderation.reset(serverId, revision))));
      }),
    ],
  };
}

async function exportResults(
  moderation: Moderation,
  serverId: string,
  request: Request,
): Promise<Message> {
  if (!request.canAttach) return cannotAttachView(request.t, 'export');
  const pieces = new PackedText();
  pieces.push(CSV_HEADER);
  let room = Math.min(request.attachmentBytes, DEFAULT_FILE_BYTES) - Buffer.byteLength(CSV_HEADER);
  let results = 0;
  for await (const batch of moderation.results(serverId)) {
    const piece = csvRows(batch);
    room -= Buffer.byteLength(piece);
    if (room < 0) break;
    pieces.push(piece);
    results += batch.length;
  }
  return exportView(request.t, pieces, results, room < 0);
}
