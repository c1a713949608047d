import type { Cue } from '../../engine/cues';
import { createListeners, type Unsubscribe } from '../../engine/listeners';
import { startRerun, type Rerun, type Tape } from './rerun';
import { KEYFRAME_TICKS, type Survey } from './scan';

/** More ticks than this in one go are a jump, which makes no sound. */
const MOST_AUDIBLE_TICKS = 2;

export interface Projection {
  rerun: Rerun;
  /** The tick asked for lies beyond the survey, and will be shown when that gets there. */
  isBehind: boolean;
}

/** Holds the game that is on screen, and takes it to any tick. */
export interface Projector {
  show: (tick: number) => void;
  get: () => Projection;
  subscribe: (listener: () => void) => Unsubscribe;
  onCue: (listener: (cue: Cue) => void) => Unsubscribe;
}

export function createProjector(tape: Tape, survey: Survey): Projector {
  const changed = createListeners();
  const cues = createListeners<Cue>();
  let isAudible = false;
  const hear = (cue: Cue): void => (isAudible ? cues.notify(cue) : undefined);
  // The survey has started the game once, which for a resumed mind reader is slow.
  const first = survey.keyframeFor(0);
  let shown: Projection = { rerun: startRerun(tape, first, hear), isBehind: false };

  function rerunNear(tick: number): Rerun | undefined {
    const ahead = tick - shown.rerun.tick();
    if (ahead >= 0 && ahead <= KEYFRAME_TICKS) return shown.rerun;
    const keyframe = survey.keyframeFor(tick);
    return keyframe && startRerun(tape, keyframe, hear);
  }

  return {
    show(wanted) {
      const verdict = survey.verdict();
      const tick = verdict && 'brokeAt' in verdict ? Math.min(wanted, verdict.brokeAt - 1) : wanted;
      const rerun = rerunNear(tick);
      if (rerun) {
        isAudible = rerun === shown.rerun && tick - rerun.tick() <= MOST_AUDIBLE_TICKS;
        try {
          while (rerun.tick() < tick) rerun.step();
        } catch {
          // The survey meets the same fault, and reports it.
        }
        isAudible = false;
      }
      const next = { rerun: rerun ?? shown.rerun, isBehind: !rerun };
      if (next.rerun === shown.rerun && next.isBehind === shown.isBehind) return;
      shown = next;
      changed.notify();
    },
    get: () => shown,
    subscribe: changed.add,
    onCue: cues.add,
  };
}
