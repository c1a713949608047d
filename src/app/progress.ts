import { streakOf, todaysTry, type Progress } from '../adventure/progress';
import type { AdventureSave } from '../adventure/save';
import { ASSISTED, type Best } from '../saves/best';

const ALL_RIVALS = 3;

/** The first release kept a dawn only as a best result, once the next run had begun. */
export function progressOf({ progress }: AdventureSave, { scores }: Best): Progress {
  const sawDawn = [scores.adventure, scores[`${ASSISTED}adventure`]].includes(ALL_RIVALS);
  return sawDawn ? { ...progress, dawns: { 1: 0, ...progress.dawns } } : progress;
}

/** What stands under the name of Tonight's run, once it has been played. */
export function tonightsNote(progress: Progress, now: Date): string | undefined {
  const streak = streakOf(progress, now);
  if (streak === 0) return undefined;
  const first = todaysTry(progress, now);
  if (!first) return `Keep streak ${streak}`;
  return `${first.state === 'playing' ? 'Begun' : first.score}, streak ${streak}`;
}
