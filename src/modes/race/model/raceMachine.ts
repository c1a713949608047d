import { assign, emit, enqueueActions, setup, type ActorRefFrom } from 'xstate';
import { cue } from '../../../engine/cues';
import type { Direction } from '../../../engine/directions';
import type { RandomState } from '../../../engine/random';
import { checkpoint, type ModeEmitted, type ModeInput } from '../../../engine/game';
import type { Point } from '../../../world/model/geometry';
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
import { countPeople, cycle, join, rename, type Seats } from './seats';
import { ping, step } from './step';
import type { RangeName, Tuning } from './tuning';

export interface RaceSetup {
  tuning: Tuning;
}

/** A reload goes back to the lobby, with the match as it stood. */
export interface RaceProgress extends Match {
  random: RandomState;
}

interface RaceContext {
  match: Match;
  meadow: Meadow;
}

/** Everything a player does in the meadow names her seat, so a server could pass it on. */
export type RaceEvent =
  | { type: 'join'; device: string }
  | { type: 'cycle'; seat: number }
  | { type: 'rename'; seat: number; name: string }
  | { type: 'range'; range: RangeName }
  /** Everyone starts at `camp`, or else where the starter stands. */
  | { type: 'start'; seat: number; range?: RangeName | null; camp?: Point }
  | { type: 'press' | 'release'; seat: number; direction: Direction }
  | { type: 'ping'; seat: number }
  | { type: 'chat'; seat: number; text: string }
  | { type: 'roam' | 'lobby' | 'leave' };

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
    events: {} as RaceEvent,
    emitted: {} as ModeEmitted<RaceProgress>,
    output: {} as Match,
  },
  actions: {
    /** Takes the next meadow, and sounds what happened in it. */
    become: enqueueActions(({ enqueue }, meadow: Meadow) => {
      enqueue.assign({ meadow: { ...meadow, cues: [] } });
      for (const name of new Set(meadow.cues)) enqueue.emit(cue(name));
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
    const meadow = createMeadow(plan.tuning, match.seats, seed);
    return { match, meadow: { ...meadow, random: random ?? meadow.random } };
  },
  initial: 'lobby',
  on: {
    start: {
      target: '.meadow.starting',
      actions: [
        assign(({ context: { match, meadow }, event: { seat, range, camp } }) => {
          const gathered = camp ? gather(meadow, match.seats, camp) : meadow;
          return begin({ match, meadow: gathered }, seat, range ?? match.range);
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
  output: ({ context }) => context.match,
});

export type RaceActor = ActorRefFrom<typeof raceMachine>;
