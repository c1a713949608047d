import { assign, emit, enqueueActions, setup } from 'xstate';
import { cue, flushCues } from '../../../engine/cues';
import { checkpoint, type ModeEmitted, type ModeInput, type Stamped } from '../../../engine/game';
import { HANDS_OFF } from '../../../world/model/steering';
import { parseChat } from './chat';
import {
  championsOf,
  includesPerson,
  isDecided,
  newMatch,
  verdict,
  withRoundWon,
  type Match,
} from './match';
import { createMeadow, gather, racerIn, tell, withRacer, type Meadow } from './meadow';
import { obey } from './obey';
import { press, release } from './racer';
import { startRound } from './round';
import type { RaceEvent, RaceProgress, RaceSetup } from './schemas';
import { countPeople, cycle, join, rename, type Seats } from './seats';
import { ping, step } from './step';
import type { RangeName } from './tuning';

export interface RaceResult extends Match {
  /** The seats that won the match. Empty if it was left unfinished. */
  champions: readonly number[];
}

interface RaceContext {
  match: Match;
  meadow: Meadow;
}

/** A line of chat raises these. */
type Raised =
  { type: 'start'; seat: number; range: RangeName | null; camp?: never } | { type: 'roam' };

/** Time for several people to find their keys. Someone alone starts at once. */
export const READY_TICKS = 75;
export const CHEER_TICKS = 100;

function reseat({ match, meadow }: RaceContext, seats: Seats): RaceContext {
  return { match: newMatch(seats, match.range), meadow: gather(meadow, seats) };
}

function begin({ match: old, meadow }: RaceContext, seat: number, range: RangeName): RaceContext {
  const match = isDecided(old, meadow.tuning) ? newMatch(old.seats, range) : { ...old, range };
  const span = meadow.tuning.ranges[range];
  const news = `Round ${match.rounds + 1}: the spot is ${span.least} to ${span.most} blocks away.`;
  return { match, meadow: tell(startRound(meadow, match.seats, seat, span), 'news', news) };
}

function score({ match: old, meadow }: RaceContext): RaceContext {
  const match = withRoundWon(old, meadow.winners);
  const champions = championsOf(match, meadow.tuning);
  if (champions.length === 0) return { match, meadow };
  return { match, meadow: tell(meadow, 'news', verdict(match, champions, 'match')) };
}

const race = setup({
  types: {
    input: {} as ModeInput<RaceSetup, RaceProgress>,
    context: {} as RaceContext,
    events: {} as Stamped<RaceEvent> | Raised,
    emitted: {} as ModeEmitted<RaceProgress>,
    output: {} as RaceResult,
  },
  actions: {
    /** Takes the next meadow, and sounds what happened in it. */
    become: enqueueActions(({ enqueue }, meadow: Meadow) => {
      // Four people who step together make one sound.
      const cues = [...new Set(meadow.cues)];
      enqueue.assign({ meadow: flushCues({ ...meadow, cues }, enqueue.emit) });
    }),
    checkpoint: emit(({ context }) =>
      checkpoint({ ...context.match, random: context.meadow.random }),
    ),
    soundRound: emit(({ context: { match, meadow } }) =>
      cue(includesPerson(match, meadow.winners) ? 'win' : 'loss'),
    ),
    soundMatch: emit(({ context: { match, meadow } }) =>
      cue(includesPerson(match, championsOf(match, meadow.tuning)) ? 'fanfare' : 'result'),
    ),
    // The controls leave the screen, so a key let go afterwards would never be heard.
    letGo: assign(({ context: { meadow } }) => ({
      meadow: { ...meadow, racers: meadow.racers.map((one) => ({ ...one, steering: HANDS_OFF })) },
    })),
  },
  guards: {
    severalPeople: ({ context }) => countPeople(context.match.seats) > 1,
    found: ({ context }) => context.meadow.winners.length > 0,
    decided: ({ context }) => isDecided(context.match, context.meadow.tuning),
  },
  delays: { tick: 1, readyTime: READY_TICKS, cheerTime: CHEER_TICKS },
});

const STEP = race.enqueueActions(({ context, enqueue }) => {
  enqueue({ type: 'become', params: step(context.meadow) });
});

export const raceMachine = race.createMachine({
  id: 'race',
  context: ({ input: { setup: plan, seed, resume } }) => {
    const { random, ...match } = resume ?? { ...newMatch(), random: null };
    const meadow = createMeadow(plan, match.seats, seed);
    return { match, meadow: { ...meadow, random: random ?? meadow.random } };
  },
  initial: 'lobby',
  on: {
    start: {
      target: '.meadow.starting',
      actions: [
        assign(({ context: { match, meadow }, event }) => {
          const gathered = event.camp ? gather(meadow, match.seats, event.camp) : meadow;
          const range = 'range' in event ? event.range : null;
          return begin({ match, meadow: gathered }, event.seat, range ?? match.range);
        }),
        'checkpoint',
      ],
    },
    chat: {
      actions: enqueueActions(({ context: { meadow }, event: { seat, text }, enqueue }) => {
        const [caller, order] = [racerIn(meadow, seat), parseChat(text)];
        if (!caller) return;
        if (order.do === 'startgame') enqueue.raise({ type: 'start', seat, range: order.range });
        // What is laid or watched from the lobby can only be found by walking.
        if (order.do === 'pad' || order.do === 'watch') enqueue.raise({ type: 'roam' });
        enqueue({ type: 'become', params: obey(meadow, caller, order) });
      }),
    },
    lobby: '.lobby',
    leave: '.left',
  },
  states: {
    lobby: {
      entry: assign(({ context: { match, meadow } }) =>
        isDecided(match, meadow.tuning)
          ? reseat({ match, meadow }, match.seats)
          : { meadow: gather(meadow, match.seats) },
      ),
      on: {
        join: {
          actions: [
            assign(({ context, event }) => {
              const seats = join(context.match.seats, event.device);
              return seats === context.match.seats ? context : reseat(context, seats);
            }),
            emit(cue('heal')),
            'checkpoint',
          ],
        },
        cycle: {
          actions: [
            assign(({ context, event }) => reseat(context, cycle(context.match.seats, event.seat))),
            'checkpoint',
          ],
        },
        rename: {
          actions: [
            assign(({ context: { match, meadow }, event }) => {
              const seats = rename(match.seats, event.seat, event.name);
              return { match: { ...match, seats }, meadow: gather(meadow, seats) };
            }),
            'checkpoint',
          ],
        },
        range: {
          actions: [
            assign({ match: ({ context, event }) => ({ ...context.match, range: event.range }) }),
            'checkpoint',
          ],
        },
        roam: 'meadow.roaming',
      },
    },
    meadow: {
      initial: 'roaming',
      on: {
        press: {
          actions: assign({
            meadow: ({ context, event }) =>
              withRacer(context.meadow, event.seat, (racer) => press(racer, event.direction)),
          }),
        },
        release: {
          actions: assign({
            meadow: ({ context, event }) =>
              withRacer(context.meadow, event.seat, (racer) => release(racer, event.direction)),
          }),
        },
      },
      states: {
        roaming: { after: { tick: { target: 'roaming', reenter: true, actions: STEP } } },
        starting: {
          always: [
            { guard: 'severalPeople', target: 'ready', actions: emit(cue('count')) },
            { target: 'racing', actions: emit(cue('go')) },
          ],
        },
        ready: { after: { readyTime: { target: 'racing', actions: emit(cue('go')) } } },
        racing: {
          after: { tick: { target: 'racing', reenter: true, actions: STEP } },
          always: { guard: 'found', target: 'cheering' },
          on: {
            ping: {
              actions: {
                type: 'become',
                params: ({ context, event }) => ping(context.meadow, event.seat),
              },
            },
          },
        },
        cheering: {
          entry: [assign(({ context }) => score(context)), 'checkpoint', 'soundRound'],
          after: {
            cheerTime: [{ guard: 'decided', target: '#race.over' }, { target: '#race.review' }],
          },
        },
      },
    },
    review: { entry: 'letGo' },
    over: { entry: ['letGo', 'soundMatch'] },
    left: { type: 'final' },
  },
  output: ({ context: { match, meadow } }) => ({
    ...match,
    champions: championsOf(match, meadow.tuning),
  }),
});
