import type { ReplayRules } from '../../launcher/replayRules';
import { trace, type Ghost } from '../../world/model/ghost';
import { startRerun, type Keyframe, type Rerun, type Tape } from './rerun';

/** A seek plays at most this many ticks. */
export const KEYFRAME_TICKS = 180;

/** How the whole game went, or that its rules could not follow it to the end. */
export type Verdict = { outcome: string } | { brokeAt: number };

/** One fast, silent run through a replay. It finds the score, the keyframes and the ghost. */
export interface Survey {
  /** Plays on while `hasTime`. */
  work: (hasTime: () => boolean) => void;
  verdict: () => Verdict | undefined;
  /** The last keyframe at or before a tick, once the survey has come that far. */
  keyframeFor: (tick: number) => Keyframe | undefined;
  /** Grows as the survey goes. */
  ghost: Ghost;
}

export function createSurvey(tape: Tape, rules: ReplayRules): Survey {
  const keyframes: Keyframe[] = [];
  const ghost: Ghost = {};
  let rerun: Rerun | undefined;
  let verdict: Verdict | undefined;

  function step(): void {
    if (rerun) rerun.step();
    else rerun = startRerun(tape);
    const snapshot = rerun.actor.getSnapshot();
    const footfall = rules.footfall?.(snapshot);
    if (footfall) trace(ghost, footfall);
    if (rerun.tick() % KEYFRAME_TICKS === 0) keyframes.push(rerun.keyframe());
    if (rerun.tick() >= tape.ticks) verdict = { outcome: rules.outcome(snapshot) };
  }

  return {
    work(hasTime) {
      try {
        while (!verdict && hasTime()) step();
      } catch {
        verdict = { brokeAt: rerun?.tick() ?? 0 };
      }
    },
    verdict: () => verdict,
    keyframeFor: (tick) => keyframes[Math.floor(tick / KEYFRAME_TICKS)],
    ghost,
  };
}
