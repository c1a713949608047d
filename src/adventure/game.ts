import * as v from 'valibot';
import type { SnapshotFrom } from 'xstate';
import { between, whole, withDefaults } from '../engine/fields';
import { defineGame, ONE_SEAT, type Game } from '../engine/game';
import { plural } from '../engine/plural';
import { formatTicks } from '../engine/ticks';
import { assist } from '../rules/fields';
import { SHAKE_MS } from '../rules/shakeTime';
import {
  adventureEvents,
  adventureMachine,
  type AdventureEvent,
  type AdventureSetup,
} from './model/adventureMachine';
import { GAMES, type GameName, type ViewOf } from './model/beats';
import { chapterOf } from './model/chapters';
import { LATEST } from './model/edition';
import type { Journey } from './model/journey';
import { NIGHTS } from './nightNames';
import { savedRun, upToDate } from './save';

export type { AdventureEvent };

/** While a game is played, the phase is its name, and the field of that name holds its view. */
export type AdventureView = { [Name in GameName]?: ViewOf<Name> } & {
  phase: GameName | 'asking' | 'changing' | 'reward' | 'fallen' | 'dawn' | 'dark' | 'kept';
  journey: Journey;
  /** The unfinished run that the player is asked about. */
  replaces?: Journey | undefined;
};

function viewFor(snapshot: SnapshotFrom<typeof adventureMachine>, seat: number): AdventureView {
  const { value, context, children } = snapshot;
  const { journey, setup } = context;
  if (typeof value === 'string') {
    // The two states that only choose the next beat are transient, so no view shows them.
    return { phase: value as AdventureView['phase'], journey, replaces: setup.replaces };
  }
  const phase = value.playing;
  const game: Game = GAMES[phase];
  return {
    phase,
    journey,
    [phase]: children.beat && game.viewFor(children.beat.getSnapshot(), seat),
  };
}

function describe(journey: Journey): string {
  const { ticks, falls } = journey.figures;
  if (journey.beat === 'dark') return `Rin fell for the last time in ${chapterOf(journey).called}.`;
  if (journey.beat !== 'dawn') return 'The player kept the saved run.';
  return `Rin beat every rival and saw the dawn in ${formatTicks(ticks)}, with ${plural(falls, 'fall')}.`;
}

export const adventure = defineGame({
  seats: ONE_SEAT,
  setup: withDefaults<AdventureSetup>(
    { shakeMs: SHAKE_MS.default, night: 1, edition: LATEST },
    {
      shakeMs: between(SHAKE_MS.min, SHAKE_MS.max),
      untimed: assist,
      harmless: assist,
      night: v.picklist(NIGHTS),
      edition: v.object({
        blocks: whole(1, LATEST.blocks),
        charms: whole(3, LATEST.charms),
        stopsAtHints: v.optional(v.boolean()),
      }),
      replaces: v.optional(savedRun),
    },
  ),
  events: adventureEvents,
  letGo: Object.values(GAMES).flatMap(({ letGo = [] }): readonly AdventureEvent[] => letGo),
  progress: v.pipe(v.unknown(), v.transform(upToDate), savedRun),
  machine: adventureMachine,
  viewFor,
  describe,
});
