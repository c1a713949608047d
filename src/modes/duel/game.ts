import * as v from 'valibot';
import type { SnapshotFrom } from 'xstate';
import { count, randomState, whole, withDefaults } from '../../engine/fields';
import { defineGame, ONE_SEAT } from '../../engine/game';
import { assist } from '../../rules/fields';
import { SHAKE_MS } from '../../rules/shakeTime';
import { LEVELS } from './levels';
import { duelEvents, duelMachine, type DuelResult, type DuelSetup } from './model/duelMachine';
import { isLevelWon, WINS_PER_LEVEL } from './model/progress';
import { choiceIn, momentOf, type Choice, type Moment } from './model/roundView';

interface Standing {
  /** An index into `LEVELS`. */
  level: number;
  wins: number;
  losses: number;
  shakeMs: number;
  /** True while the curtain closes between two matches. */
  isChanging: boolean;
}

export type DuelView = Moment & Choice & Standing;

function viewFor({ value, context, children }: SnapshotFrom<typeof duelMachine>): DuelView {
  const { setup, progress } = context;
  const round = children.round?.getSnapshot();
  return {
    ...momentOf(round, isLevelWon(progress)),
    ...choiceIn(round),
    level: progress.level,
    wins: progress.wins,
    losses: progress.losses,
    shakeMs: setup.shakeMs,
    isChanging: value === 'changingMatch',
  };
}

function describe({ won }: DuelResult): string {
  return won ? `Rin beat all ${LEVELS.length} rivals.` : 'The rival won, and Rin gave up.';
}

const wins = whole(0, WINS_PER_LEVEL);

export const duel = defineGame({
  seats: ONE_SEAT,
  setup: withDefaults<DuelSetup>(
    { shakeMs: SHAKE_MS.default },
    { shakeMs: whole(100, 3_600_000), untimed: assist },
  ),
  events: duelEvents,
  progress: v.object({
    level: whole(0, LEVELS.length - 1),
    wins,
    losses: wins,
    tally: v.object({ win: count, draw: count, loss: count }),
    random: randomState,
    cleared: v.boolean(),
  }),
  machine: duelMachine,
  viewFor,
  describe,
});
