import type { Journey } from './model/journey';
import { scoreOf } from './model/score';
import { streakOf, type FirstTry, type Progress } from './progress';
import { isOver, isUnbegun } from './save';
import { tonightsSeed } from './tonight';

/** A checkpoint that is being saved. */
interface Moment {
  run: Journey;
  assisted: boolean;
  now: Date;
}

function dawnsAfter({ dawns }: Progress, { run, assisted }: Moment): Progress['dawns'] {
  if (run.beat !== 'dawn' || run.night === 'tonight') return dawns;
  const best = Math.max(dawns[run.night] ?? 0, assisted ? 0 : scoreOf(run));
  return { ...dawns, [run.night]: best };
}

/** The first try at Tonight's run begins on its own date, and ends if another takes its slot. */
function firstTryAfter(progress: Progress, { run, assisted, now }: Moment): FirstTry | undefined {
  const { tonight } = progress;
  if (run.night !== 'tonight') return tonight;
  const day = isUnbegun(run) ? undefined : run.seed;
  const goesOn = tonight?.state === 'playing' && tonight.day === day;
  const begins = run.step === 1 && day === tonightsSeed(now) && day > (tonight?.day ?? 0);
  if (day === undefined || !(goesOn || begins)) {
    return tonight?.state === 'playing' ? { ...tonight, state: 'left' } : tonight;
  }
  return {
    day,
    streak: goesOn ? tonight.streak : streakOf(progress, now) + 1,
    state: isOver(run) ? run.beat : 'playing',
    marks: run.marks,
    score: scoreOf(run),
    ...(assisted && { assisted }),
  };
}

export function progressAfter(progress: Progress, moment: Moment): Progress {
  return {
    dawns: dawnsAfter(progress, moment),
    found: [...new Set([...progress.found, ...moment.run.perks])],
    tonight: firstTryAfter(progress, moment),
  };
}
