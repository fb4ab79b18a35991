import { raceCardId } from '../src/cards/card.js';
import { GAME_DISKS, GAME_PEGS } from '../src/game/game.js';
import { defaultRaceSize, RACE_MINUTES, RACE_ORIGINS, type Race } from '../src/game/race.js';
import type { Result } from '../src/game/result.js';
import { MINUTE_MS } from '../src/game/time/calendar.js';
import { joinRace, practiseRace, raceToSolve, startRace, startRematch } from '../src/play/race.js';
import {
  onPress,
  type Press,
  type PressHandler,
  type Request,
  type Subcommand,
  subcommand,
} from '../src/protocol/command.js';
import { raceId, raceResultsId } from '../src/protocol/ids/race.js';
import { choice, integer, optional, withDefault } from '../src/protocol/options.js';
import { type MessageReply, post, privately, update } from '../src/protocol/reply.js';
import { noteView, type Problem, problemView } from '../src/views/game/notices.js';
import { START } from '../src/views/lists/pager.js';
import { solved, solveView } from '../src/views/lists/solve.js';
import { raceCardView } from '../src/views/race/card.js';
import { pageOfRank, raceResultsView } from '../src/views/race/results.js';
import { besideLiveCard, keepingCardToken } from './shared/cards.js';
import { displayFor, preferredDisplay } from './shared/display.js';
import { postGame } from './shared/games.js';
import { rules } from './shared/options.js';
import type { Services } from './shared/services.js';

export function race(services: Services): Subcommand {
  function postCard(begun: Result<Race, Problem>, request: Request): MessageReply {
    const { t, at } = request;
    if (!begun.ok) return privately(problemView(t, begun.problem));
    const card = raceCardView(t, { race: begun.value, racers: 0, finishers: [], racing: [] }, at);
    const { id } = begun.value;
    return {
      ...keepingCardToken(services, request, raceCardId(id), post(card, false)),
      onUndelivered: () => services.store.races.withdraw(id),
    };
  }

  async function attempt(id: string, press: Press): Promise<MessageReply> {
    const joining = joinRace(services, press, id);
    // A race has no `board` option, so a player who needs words gets their stored display.
    const style = preferredDisplay(services, press).then((display) => ({
      display,
      isRepeat: true,
    }));
    const reply = await postGame(services, press, joining, style);
    const joined = await joining;
    const hasLapsed = joined.ok && joined.value.status === 'playing' && joined.value.practice;
    return hasLapsed ? { ...reply, note: noteView(press.t, 'lapsed') } : reply;
  }

  async function solution(id: string, press: Press): Promise<MessageReply> {
    const found = await raceToSolve(services, press, id);
    if (!found.ok) return privately(problemView(press.t, found.problem));
    const puzzle = solved(found.value);
    return privately(solveView(press.t, puzzle, START, await displayFor(services, press)));
  }

  return subcommand({
    name: 'race',
    description: 'command-race',
    options: {
      disks: optional(integer('option-race-disks', GAME_DISKS)),
      pegs: optional(integer('option-race-pegs', GAME_PEGS)),
      start: withDefault(choice('option-race-start', RACE_ORIGINS), 'scramble'),
      minutes: withDefault(integer('option-race-minutes', RACE_MINUTES), 10),
      rules,
    },
    isPrivate: () => false,
    async run(options, request) {
      const usual = defaultRaceSize(options);
      const { disks = usual.disks, pegs = usual.pegs, rules, start, minutes } = options;
      const choices = {
        disks,
        pegs,
        rules,
        start,
        lengthMs: minutes * MINUTE_MS,
        locale: request.t.locale,
      };
      return postCard(await startRace(services, request, choices), request);
    },
    presses: [
      onPress(raceId, async ({ role, race: id }, press) => {
        const besideCard = (reply: MessageReply): MessageReply =>
          besideLiveCard(services, press, raceCardId(id), reply);
        switch (role) {
          case 'join':
            return besideCard(await attempt(id, press));
          case 'resume':
            return attempt(id, press);
          case 'solution':
            return besideCard(await solution(id, press));
          case 'practice':
            return besideCard(await postGame(services, press, practiseRace(services, press, id)));
          case 'rematch':
            return postCard(await startRematch(services, press, id, press.t.locale), press);
        }
      }),
      resultsButtons(services),
    ],
  });
}

function resultsButtons(services: Services): PressHandler {
  return onPress(raceResultsId, async ({ role, race: id, page }, press) => {
    const standings = await services.store.races.standings(id);
    if (!standings) return privately(problemView(press.t, { kind: 'race-gone' }));
    if (role !== 'open') return update(raceResultsView(press.t, standings, page));
    const own = standings.finishers.findIndex(({ playerId }) => playerId === press.caller.id);
    const results = raceResultsView(press.t, standings, pageOfRank(Math.max(1, own + 1)));
    return besideLiveCard(services, press, raceCardId(id), privately(results));
  });
}
