import { assign, emit, not, setup, type SnapshotFrom } from 'xstate';
import { LIMITS } from './limits';
import type { RoomView } from './protocol';
import {
  isHost,
  othersNames,
  personOf,
  whyNotStart,
  withChange,
  withMatchBegun,
  withMatchWon,
  withNewcomer,
  without,
  type Roster,
} from './roster';
import { clean, whyNotName } from './text';

/** An event about one member. */
type MemberEvent = { key: string } & (
  | { type: 'join' | 'rename'; name: string }
  | { type: 'drop'; keptUntil: number }
  | { type: 'ready'; isReady: boolean }
  | { type: 'options'; options: unknown }
  | { type: 'rejoin' }
  | { type: 'leave' }
  | { type: 'start' }
);

export type RoomEvent =
  | MemberEvent
  | { type: 'decided'; winners: readonly number[]; verdict: string }
  | { type: 'overrun'; verdict: string }
  | { type: 'idle' };

const keyOf = (event: RoomEvent): string => ('key' in event ? event.key : '');

function whyNotRename(roster: Roster, event: RoomEvent): string | undefined {
  return 'name' in event ? whyNotName(event.name, othersNames(roster, event.key)) : undefined;
}

const room = setup({
  types: {
    input: {} as Pick<Roster, 'seats' | 'whyNotYet' | 'options'>,
    context: {} as Roster,
    events: {} as RoomEvent,
    emitted: {} as { type: 'refused'; key: string; reason: string },
  },
  actions: {
    refuse: emit(({ event }, reason: string | undefined) => ({
      type: 'refused' as const,
      key: keyOf(event),
      reason: reason ?? '',
    })),
    remove: assign(({ context, event }) => without(context, keyOf(event))),
  },
  guards: {
    hasPlace: ({ context }) => context.people.length < LIMITS.members,
    isLast: ({ context, event }) => context.people.every(({ key }) => key === keyOf(event)),
    isHost: ({ context, event }) => isHost(context, keyOf(event)),
    isSeated: ({ context, event }) => personOf(context, keyOf(event))?.seat !== null,
    isGoodName: ({ context, event }) => whyNotRename(context, event) === undefined,
    allReady: ({ context }) => whyNotStart(context) === undefined,
    noPlayerLeft: ({ context }) => context.people.every(({ seat }) => seat === null),
  },
});

const refuse = (reason: string) => ({ type: 'refuse', params: reason }) as const;

/** Tracks a room's members and the start and end of its matches. It sees no ticks or moves. */
export const roomMachine = room.createMachine({
  id: 'room',
  context: ({ input }) => ({ ...input, people: [], lastId: 0, matches: 0, verdict: null }),
  initial: 'waiting',
  on: {
    join: {
      guard: 'hasPlace',
      actions: assign(({ context, event }) => withNewcomer(context, event.key, event.name)),
    },
    drop: {
      actions: assign(({ context, event: { key, keptUntil } }) =>
        withChange(context, key, { keptUntil }),
      ),
    },
    rejoin: {
      actions: assign(({ context, event }) => withChange(context, event.key, { keptUntil: null })),
    },
    ready: {
      actions: assign(({ context, event: { key, isReady } }) =>
        withChange(context, key, { isReady }),
      ),
    },
    rename: [
      {
        guard: 'isGoodName',
        actions: assign(({ context, event }) =>
          withChange(context, event.key, { name: clean(event.name) }),
        ),
      },
      { actions: { type: 'refuse', params: ({ context, event }) => whyNotRename(context, event) } },
    ],
    leave: [{ guard: 'isLast', target: '.closed', actions: 'remove' }, { actions: 'remove' }],
    idle: '.closed',
  },
  states: {
    waiting: {
      initial: 'lobby',
      on: {
        options: [
          { guard: 'isHost', actions: assign({ options: ({ event }) => event.options }) },
          { actions: refuse('Only the host can change the options.') },
        ],
        start: [
          { guard: not('isHost'), actions: refuse('Only the host can start a match.') },
          { guard: 'allReady', target: 'playing' },
          { actions: { type: 'refuse', params: ({ context }) => whyNotStart(context) } },
        ],
      },
      states: { lobby: {}, result: {} },
    },
    playing: {
      entry: assign(({ context }) => withMatchBegun(context)),
      always: {
        guard: 'noPlayerLeft',
        target: 'waiting.lobby',
        actions: assign({ verdict: 'Every player left, so the match has no winner.' }),
      },
      on: {
        decided: {
          target: 'waiting.result',
          actions: assign(({ context, event }) =>
            withMatchWon(context, event.winners, event.verdict),
          ),
        },
        overrun: {
          target: 'waiting.lobby',
          actions: assign({ verdict: ({ event }) => event.verdict }),
        },
        start: { actions: refuse('A match is already under way.') },
        options: { actions: refuse('The options cannot change during a match.') },
        ready: { guard: 'isSeated', actions: refuse('You are already in the match.') },
        rename: { guard: 'isSeated', actions: refuse('Your name cannot change during a match.') },
      },
    },
    closed: { type: 'final' },
  },
});

export type RoomSnapshot = SnapshotFrom<typeof roomMachine>;

export function phaseOf({ value }: RoomSnapshot): RoomView['phase'] | 'closed' {
  return typeof value === 'string' ? value : value.waiting;
}
