import type { ReactNode } from 'react';
import type { OpenedReplay } from '../open';
import { TargetTag } from './TargetTag';
import { describeVerdict, useVerdict } from './useVerdict';

/** The result to beat. Finding it also lays the ghost's path, far ahead of the player. */
export function Target({ opened }: { opened: OpenedReplay }): ReactNode {
  return <TargetTag result={describeVerdict(opened, useVerdict(opened.scan))} />;
}
