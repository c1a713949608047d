import type { AnyStateMachine } from 'xstate';
import type { Cue } from '../../../../engine/cues';
import type { GuardBuild } from '../rules';
import { bellRingerMachine } from './bellRingerMachine';
import { dogMachine } from './dogMachine';
import { lamplighterMachine } from './lamplighterMachine';
import { watchmanMachine } from './watchmanMachine';

export interface GuardKind {
  /** As in "The dog smells through paper". */
  name: string;
  /**
   * The state chart, which says which noises and tricks the guard reacts to. Kinds may share one,
   * and `varyChart` makes one from another.
   */
  machine: AnyStateMachine;
  build: GuardBuild;
  /**
   * Half the width of the vision cone, in 64ths of a turn. With null the guard smells all round.
   */
  spread: number | null;
  /** The share of the guard's range that is left in the open, in half cover and in full cover. */
  rangeByCover: readonly [number, number, number];
  /** True if the guard sees nobody in the dark of a cut lantern. */
  needsLight: boolean;
  /** True if the guard goes to light a cut lantern again. */
  relights: boolean;
  /** At a stop, the guard turns by one heading in this many ticks. */
  turnTicks: number;
  cues: { suspicion: Cue; alarm: Cue };
}

/**
 * A map's guards are posted in the order of these rows, which replays depend on, so a new row goes
 * at the end. Every chase is faster than the 11 ticks a tile that the player takes with a pouch.
 */
const ROWS = {
  watchman: {
    name: 'watchman',
    machine: watchmanMachine,
    build: {
      pace: { patrol: 24, chase: 8, search: 16 },
      sightRange: 6,
      chaseRange: 8,
      ticks: { suspicious: 24 },
    },
    spread: 6,
    rangeByCover: [1, 0.5, 0],
    needsLight: false,
    relights: false,
    turnTicks: 1,
    cues: { suspicion: 'suspicion', alarm: 'alarm' },
  },
  dog: {
    name: 'dog',
    machine: dogMachine,
    build: {
      pace: { patrol: 20, chase: 7, search: 14 },
      sightRange: 2.75,
      chaseRange: 5,
      ticks: { suspicious: 20 },
    },
    spread: null,
    rangeByCover: [1, 1, 1],
    needsLight: false,
    relights: false,
    turnTicks: 1,
    cues: { suspicion: 'growl', alarm: 'bark' },
  },
  lamplighter: {
    name: 'lamplighter',
    machine: lamplighterMachine,
    build: {
      pace: { patrol: 24, chase: 8, search: 12 },
      sightRange: 4.5,
      chaseRange: 8,
      // The lamplighter has lamps to tend, so a rock lures it only for a moment.
      ticks: { suspicious: 24, lured: 100 },
    },
    spread: 11,
    // The lamplighter's flame shines through grass, and into the dark.
    rangeByCover: [1, 1, 0],
    needsLight: false,
    relights: true,
    turnTicks: 1,
    cues: { suspicion: 'hum', alarm: 'whistle' },
  },
  'bell-ringer': {
    name: 'bell-ringer',
    machine: bellRingerMachine,
    build: {
      pace: { patrol: 24, chase: 24, search: 24 },
      sightRange: 9,
      ticks: { suspicious: 18 },
    },
    spread: 4,
    rangeByCover: [1, 0.5, 0],
    needsLight: true,
    relights: false,
    turnTicks: 5,
    cues: { suspicion: 'tinkle', alarm: 'bell' },
  },
} satisfies Record<string, GuardKind>;

export type GuardKindName = keyof typeof ROWS;

export const GUARD_KINDS: Record<GuardKindName, GuardKind> = ROWS;
