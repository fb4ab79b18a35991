import { dayOf } from '../src/game/time/calendar.js';
import { onPress, type Subcommand, subcommand } from '../src/protocol/command.js';
import { forgetId } from '../src/protocol/ids/community.js';
import { privately, update } from '../src/protocol/reply.js';
import {
  confirmForgetView,
  forgottenView,
  notForgottenView,
} from '../src/views/community/forget.js';
import { always } from './shared/options.js';
import type { Services } from './shared/services.js';

export function forget({ store, cards }: Services): Subcommand {
  return subcommand({
    name: 'forget',
    description: 'command-forget',
    options: {},
    isPrivate: always,
    run: (_, { t }) => privately(confirmForgetView(t)),
    presses: [
      onPress(forgetId, async ({ role }, { t, caller, at }) => {
        if (role === 'cancel') return update(notForgottenView(t));
        await store.forget(caller.id, dayOf(at));
        cards.wake();
        return update(forgottenView(t));
      }),
    ],
  });
}
