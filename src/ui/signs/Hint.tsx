import type { ReactNode } from 'react';
import styles from './Hint.module.css';
import { usePrompts } from '../prompts';
import { unitsDown } from '../units';

export interface HintProps {
  text: string;
  /** Its middle on the stage. */
  y: number;
}

/** One line of advice over a game in play, which shows through it. */
export function Hint({ text, y }: HintProps): ReactNode {
  const { fill } = usePrompts();
  return (
    <p key={text} className={styles.hint} style={{ top: unitsDown(y) }}>
      {fill(text)}
    </p>
  );
}
