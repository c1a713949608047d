import * as v from 'valibot';
import { assist, shape, whole } from '../../launcher/replayFields';
import { defineReplay, type ReplayRules } from '../../launcher/replayRules';
import { LEVELS } from './levels';
import type { duelMachine, DuelSetup } from './model/duelMachine';
import { levelsWon, type DuelProgress } from './model/progress';

type Packed = Pick<DuelSetup, 'shakeMs' | 'untimed'>;

/** The levels are words and pictures, which change no throw, so they do not travel. */
export const replay: ReplayRules = defineReplay<
  typeof duelMachine,
  DuelSetup,
  DuelProgress,
  Packed
>({
  version: 1,
  setup: v.object({ shakeMs: whole(100, 3_600_000), untimed: assist }),
  pack: ({ shakeMs, untimed }) => ({ shakeMs, ...(untimed && { untimed }) }),
  unpack: (packed) => ({ ...packed, levels: LEVELS }),
  events: { continue: {}, giveUp: {} },
  childEvents: { round: { turn: {}, turnBack: {}, pick: { shape }, throw: {} } },
  isFresh: ({ level, wins, cleared }) => level + wins === 0 && !cleared,
  outcome: ({ context }) => `${levelsWon(context.progress)} of ${LEVELS.length} rivals`,
});
