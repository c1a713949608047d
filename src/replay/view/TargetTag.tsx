import type { ReactNode } from 'react';
import type { Contest } from '../model/contest';
import styles from './TargetTag.module.css';

export interface TargetTagProps {
  /** The replay's result. */
  result: string;
  contest?: Contest;
}

const HEADINGS: Record<Contest, string> = {
  open: 'To beat:',
  ahead: 'You are ahead! Target:',
  won: 'You beat it! Target:',
  tied: 'A tie. Target:',
  lost: 'Not beaten. Target:',
};

export function TargetTag({ result, contest = 'open' }: TargetTagProps): ReactNode {
  return (
    <p role="status" className={styles.tag} data-contest={contest}>
      {HEADINGS[contest]} <strong>{result}</strong>
    </p>
  );
}
