import type { ReactNode } from 'react';
import type { Layout } from '../../input/bindings';
import { usePrompts } from '../prompts';
import styles from './ThumbButton.module.css';

export interface ThumbButtonProps {
  label: string;
  /** Looks spent, but still reports a press so that the game can answer it. */
  resting?: boolean;
  /** Whose key to show. Without it, the key is that of the device last used. */
  layout?: Layout | undefined;
  onPress: () => void;
}

/**
 * An action for the thumb that is not steering, with the key or pad button for `confirm`, which does
 * the same. It never takes focus, which would take Enter.
 */
export function ThumbButton(props: ThumbButtonProps): ReactNode {
  const { device, name } = usePrompts();
  const {
    label,
    resting = false,
    layout = device === 'pad' ? 'pad' : 'keys-left',
    onPress,
  } = props;
  return (
    <button
      type="button"
      tabIndex={-1}
      data-thumbs
      className={styles.button}
      data-resting={resting}
      // A second finger makes no click, and assistive technology makes only clicks, so both are
      // handled.
      onPointerDown={({ button }) => button === 0 && onPress()}
      onClick={({ detail }) => detail === 0 && onPress()}
      onMouseDown={(event) => event.preventDefault()}
    >
      {label}
      {device !== 'touch' && (
        <kbd className={styles.key} aria-hidden>
          {name(layout, 'confirm')}
        </kbd>
      )}
    </button>
  );
}
