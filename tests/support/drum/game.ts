import type * as v from 'valibot';
import { defineGame, ONE_SEAT } from '../../../src/engine/game';
import { drumEvents, drumMachine, drumProgress, drumSetup } from './model/drumMachine';

export const drum = defineGame({
  seats: ONE_SEAT,
  setup: drumSetup,
  events: drumEvents,
  progress: drumProgress,
  machine: drumMachine,
  viewFor: ({ context }) => ({ beats: context.beats }),
  describe: ({ beats }) => `You beat the drum ${beats} times.`,
});

export type DrumView = ReturnType<typeof drum.viewFor>;
export type DrumEvent = v.InferOutput<typeof drumEvents>;
