import { GUARD_KINDS } from '../../model/guards/kinds';
import type { SeenRun } from '../../model/run';
import type { Preview } from '../../model/tricks/preview';
import { verdictsOn, type Verdict } from './verdicts';

/** What letting go would do, as in "Let go to throw". */
export function actionOf({ shape, target }: Preview): string {
  if (target.is === 'rival') return 'rob the rival';
  if (shape === 'scissors') return `cut the ${target.is}`;
  return shape === 'rock' ? 'throw' : 'unfold';
}

export function adviceOn(preview: Preview, verdicts: readonly Verdict[]): string {
  return verdicts.find(({ warning }) => warning)?.warning ?? `Let go to ${actionOf(preview)}.`;
}

function nameOf({ guards, hunt }: SeenRun, who: Verdict['who']): string | undefined {
  if (who === 'rival') return hunt?.rival.plan.name;
  const guard = guards[who];
  return guard && `The ${GUARD_KINDS[guard.kind].name}`;
}

/** All that an aim's picture shows, for a screen reader. */
export function describeAim(run: SeenRun, preview: Preview): string {
  if (preview.refusal) return preview.refusal;
  const verdicts = verdictsOn(run, preview);
  const sentences = verdicts.map(({ who, words }) => `${nameOf(run, who)} ${words}.`);
  return [adviceOn(preview, verdicts), ...new Set(sentences)].join(' ');
}
