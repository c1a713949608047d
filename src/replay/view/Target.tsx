import type { ReactNode } from 'react';
import type { Showing } from '../open';
import { TargetTag } from './TargetTag';
import { describeVerdict, useVerdict } from './useVerdict';

/** The result to beat. Finding it also lays the ghost's path, far ahead of the player. */
export function Target({ showing }: { showing: Showing }): ReactNode {
  return <TargetTag result={describeVerdict(showing, useVerdict(showing.survey))} />;
}
