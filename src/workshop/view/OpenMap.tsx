import { useEffect, useRef, type ChangeEvent, type ReactNode } from 'react';
import buttons from '../../ui/Button.module.css';
import { useLatePressState } from '../../ui/latePresses';
import { chosenFiles, type Offered } from '../files/intake';
import styles from './Workshop.module.css';

export interface OpenMapProps {
  onChoose: (files: Offered[]) => void;
  look?: 'primary' | 'plain';
  takesFocus?: boolean;
  isHidden?: boolean;
}

/** A file input dressed as a button. It filters nothing, because phones know no Tiled endings. */
export function OpenMap({
  onChoose,
  look = 'plain',
  takesFocus = false,
  isHidden = false,
}: OpenMapProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // The input is disabled, like the buttons round it, while late presses are ignored.
  const isResting = useLatePressState() !== 'open';
  useEffect(() => {
    if (takesFocus) input.current?.focus({ preventScroll: true });
  }, [takesFocus]);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = chosenFiles(target.files ?? []);
    // Otherwise choosing the same file after an edit would not count as a change.
    target.value = '';
    if (files.length > 0) onChoose(files);
  }

  return (
    <label
      className={`${buttons.button} ${styles.picker}`}
      hidden={isHidden}
      data-look={look}
      aria-disabled={isResting || undefined}
    >
      Open map
      <input ref={input} type="file" multiple title="" aria-label="Open map" onChange={choose} />
    </label>
  );
}
