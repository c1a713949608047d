import type { ReactNode } from 'react';
import styles from './TargetTag.module.css';

export function TargetTag({ result }: { result: string }): ReactNode {
  return (
    <p role="status" className={styles.tag}>
      To beat: <strong>{result}</strong>
    </p>
  );
}
