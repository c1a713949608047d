import { useState, type ReactNode } from 'react';
import { Button } from './Button';
import { useStakes } from './host';
import { Question } from './Question';
import styles from './QuitButton.module.css';

export interface QuitButtonProps {
  label: string;
  /** A sentence that says what leaving would lose. With one, the button asks first. */
  loses?: string | undefined;
  onQuit: () => void;
}

/**
 * The way out of a game. It stands in the screen's top left corner, where no play control is.
 * Put it in the deck after any panel, because inside one it would move and clip with the panel.
 */
export function QuitButton({ label, loses, onQuit }: QuitButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  useStakes(loses ?? '');
  return (
    <>
      <div className={styles.corner}>
        <Button onPress={loses ? () => setAsking(true) : onQuit}>{label}</Button>
      </div>
      {isAsking && loses && (
        <Question
          action={label}
          loses={loses}
          onConfirm={onQuit}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
