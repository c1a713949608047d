import * as v from 'valibot';
import { count } from '../../engine/fields';
import { defineGame, ONE_SEAT } from '../../engine/game';
import { playbackEvents, playbackMachine } from './playbackMachine';

/** The viewer's own controls are a game too, so the app runs a replay as it runs any mode. */
export const playback = defineGame({
  seats: ONE_SEAT,
  setup: v.object({ length: count }),
  events: playbackEvents,
  progress: v.never(),
  machine: playbackMachine,
  viewFor: ({ value, context }) => ({ phase: value, ...context }),
  describe: () => 'The replay is over.',
});

export type PlaybackView = ReturnType<typeof playback.viewFor>;
