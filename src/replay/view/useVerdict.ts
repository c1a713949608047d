import { useEffect, useEffectEvent, useState } from 'react';
import { formatTicks } from '../../engine/ticks';
import { hasAssists } from '../../rules/assists';
import type { Survey, Verdict } from '../model/scan';
import type { Showing } from '../open';

/** Short enough to leave every frame its turn. */
const SLICE_MS = 8;

/** Runs a survey in slices while the view is mounted, and returns its verdict when it has one. */
export function useVerdict(survey: Survey, onProgress?: () => void): Verdict | undefined {
  const [verdict, setVerdict] = useState(survey.verdict);
  const progress = useEffectEvent(() => onProgress?.());

  useEffect(() => {
    function slice(): void {
      const end = performance.now() + SLICE_MS;
      survey.work(() => performance.now() < end);
      progress();
      if (survey.verdict()) setVerdict(survey.verdict());
      else timer = setTimeout(slice);
    }
    let timer = setTimeout(slice);
    return () => clearTimeout(timer);
  }, [survey]);

  return verdict;
}

export function describeVerdict({ isResumed, isCustom, tape }: Showing, verdict?: Verdict): string {
  if (!verdict) return 'checking...';
  if ('brokeAt' in verdict) return `damaged from ${formatTicks(verdict.brokeAt)}`;
  const marks = [
    isResumed && 'resumed',
    isCustom && 'other setup',
    hasAssists(tape.input.setup) && 'assisted',
  ].filter(Boolean);
  return marks.length > 0 ? `${verdict.outcome} (${marks.join(', ')})` : verdict.outcome;
}
