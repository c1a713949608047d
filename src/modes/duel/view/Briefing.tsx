import { useId, type ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import styles from './MatchScreen.module.css';
import { Notebook, type NotebookProps } from './Notebook';

/** The notebook before a match. Screen readers speak the page as the button takes the focus. */
export function Briefing({ onBegin, ...page }: NotebookProps & { onBegin: () => void }): ReactNode {
  const pageId = useId();
  return (
    <div
      role="group"
      aria-label="Before the match"
      aria-describedby={pageId}
      className={styles.briefing}
    >
      <div id={pageId} className={styles.page}>
        <Notebook {...page} />
      </div>
      <Controls>
        <Button look="primary" takesFocus onPress={onBegin}>
          Begin
        </Button>
      </Controls>
    </div>
  );
}
