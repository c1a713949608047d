import * as v from 'valibot';
import { defineGame, ONE_SEAT, trusted } from '../../engine/game';
import { errand, type ErrandResult, type ErrandView } from '../../modes/sneak';
import type { Opened } from '../files/mapStore';
import { workshopMachine, type WorkshopEvent, type WorkshopSetup } from './workshopMachine';

export type { WorkshopEvent };

export interface WorkshopView {
  opened: Opened | null;
  /** How many trials have begun. */
  trials: number;
  /** The trial in progress. */
  errand: ErrandView | undefined;
  /** How the last finished trial ended. */
  result: ErrandResult | null;
}

export const workshop = defineGame({
  seats: ONE_SEAT,
  setup: trusted<WorkshopSetup>(),
  events: trusted<WorkshopEvent>(),
  // The workshop never checkpoints: a designer's files are not stored, and earn no best result.
  progress: v.object({}),
  machine: workshopMachine,
  viewFor: ({ context: { opened, trials, result }, children }, seat): WorkshopView => ({
    opened,
    trials,
    errand: children.errand && errand.viewFor(children.errand.getSnapshot(), seat),
    result,
  }),
  describe: () => 'The designer left the workshop.',
});
