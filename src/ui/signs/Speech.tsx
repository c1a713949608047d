import type { ReactNode } from 'react';
import { usePrompts } from '../prompts';
import { ENTRANCE, useMove } from '../useMove';
import styles from './Speech.module.css';

export interface SpeechProps {
  speaker: string;
  line: string | null;
  /** Where it goes in a deck that lies over the stage; `between` is a rival's, in a face-off. */
  at?: 'top' | 'bottom' | 'between';
  /** Small and see-through, for a line spoken while the game goes on beneath it. */
  caption?: boolean;
}

/** A spoken line for the deck. It stays mounted in silence, so screen readers catch the next. */
export function Speech({ speaker, line, at = 'bottom', caption = false }: SpeechProps): ReactNode {
  const { fill } = usePrompts();
  const speech = useMove<HTMLParagraphElement>(ENTRANCE, line);
  return (
    <div className={styles.place} data-at={at} data-caption={caption} aria-live="polite">
      {line && (
        <p key={line} ref={speech} className={styles.speech}>
          <strong className={styles.speaker}>{speaker}</strong> {fill(line)}
        </p>
      )}
    </div>
  );
}
