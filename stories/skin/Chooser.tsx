import type { DragEvent, ReactNode } from 'react';
import styles from './Studio.module.css';

export type TakeFiles = (files: File[]) => void;

/** Props that make an element take dropped files. The innermost such element gets them. */
export function dropTarget(
  onFiles: TakeFiles,
): Record<'onDragOver' | 'onDrop', (event: DragEvent) => void> {
  return {
    onDragOver: (event) => event.preventDefault(),
    onDrop(event) {
      event.preventDefault();
      event.stopPropagation();
      onFiles([...event.dataTransfer.files]);
    },
  };
}

export function Chooser({ label, onFiles }: { label: string; onFiles: TakeFiles }): ReactNode {
  return (
    <label className={styles.action}>
      {label}
      <input
        type="file"
        multiple
        className="visually-hidden"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file after editing it would be no change.
          target.value = '';
        }}
      />
    </label>
  );
}
