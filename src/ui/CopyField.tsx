import type { ReactNode } from 'react';
import styles from './CopyField.module.css';

function takeFocus(field: HTMLInputElement | null): void {
  field?.focus({ preventScroll: true });
  field?.select();
}

/** Text that arrives selected, for a page that may not use the clipboard. */
export function CopyField({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <input
      ref={takeFocus}
      aria-label={label}
      className={styles.field}
      readOnly
      value={text}
      onFocus={(event) => event.target.select()}
    />
  );
}
