import { useMemo, type ReactNode } from 'react';
import type { Session } from '../../engine/session';
import { takeSeat } from '../../engine/seat';
import { contestOf } from '../../replay/model/contest';
import type { OpenedReplay } from '../../replay/open';
import { TargetTag } from '../../replay/view/TargetTag';
import { describeVerdict, useVerdict } from '../../replay/view/useVerdict';
import { useStore } from '../../ui/useStore';

export interface TargetProps {
  opened: OpenedReplay;
  /** The challenger's own game. */
  session: Session;
}

/** The result to beat, and whether it is beaten. Finding it also lays the ghost's path. */
export function Target({ opened, session }: TargetProps): ReactNode {
  const verdict = useVerdict(opened.scan);
  const target = useMemo(() => {
    const played = verdict && 'outcome' in verdict ? opened.scan.session() : undefined;
    return played && opened.rules.standing?.(played.snapshot);
  }, [opened, verdict]);
  const { view } = useMemo(() => takeSeat(session, 0), [session]);
  const contest = useStore(view, () =>
    contestOf(opened.rules.standing?.(session.snapshot), target),
  );
  return <TargetTag result={describeVerdict(opened, verdict)} contest={contest} />;
}
