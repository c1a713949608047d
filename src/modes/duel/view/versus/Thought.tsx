import type { ReactNode } from 'react';
import { Side as StageSide } from '../../../../ui/fighter/Side';
import { useMove, type Move } from '../../../../ui/useMove';
import type { Side } from '../../model/table';
import styles from './Thought.module.css';

export interface ThoughtProps {
  side: Side;
  isLocked: boolean;
  /** The player's own bubble lies under it, and shows the shape. */
  isOwn?: boolean;
}

const SNAP: Move = {
  transform: ['scale(1.6) rotate(-14deg)', 'scale(1) rotate(0deg)'],
  timing: { duration: 0.22, ease: 'backOut' },
};

function Padlock(): ReactNode {
  return (
    <span ref={useMove<HTMLSpanElement>(SNAP)} className={styles.padlock}>
      <svg viewBox="0 0 48 48" stroke="var(--ink)" strokeLinejoin="round" strokeLinecap="round">
        <path d="M15 24v-8a9 9 0 0 1 18 0v8" fill="none" strokeWidth={9} />
        <path d="M15 24v-8a9 9 0 0 1 18 0v8" fill="none" stroke="var(--mist)" strokeWidth={4} />
        <rect x={7} y={21} width={34} height={24} rx={6} fill="var(--amber)" strokeWidth={2.5} />
        <path d="M12 27h7" stroke="var(--gold)" strokeWidth={3} />
        <circle cx={24} cy={31} r={2.5} fill="var(--ink)" strokeWidth={2} />
        <path d="M24 32v6" strokeWidth={3} />
      </svg>
    </span>
  );
}

/** Shows whether a fighter has locked in, and nothing of the shape. */
export function Thought({ side, isLocked, isOwn = false }: ThoughtProps): ReactNode {
  return (
    <StageSide side={side}>
      <div className={styles.thought} data-side={side} data-own={isOwn} aria-hidden>
        {isLocked && <Padlock />}
        {isLocked && <span className={styles.label}>Locked in</span>}
        {!isLocked && !isOwn && (
          <svg viewBox="0 0 48 48" fill="var(--plum)">
            {[11, 24, 37].map((x) => (
              <circle key={x} cx={x} cy={24} r={4.5} />
            ))}
          </svg>
        )}
      </div>
    </StageSide>
  );
}
