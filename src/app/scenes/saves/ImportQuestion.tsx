import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { useCommands } from '../../../ui/host';
import styles from './Saves.module.css';

interface Comparison {
  label: string;
  now: string;
  after: string;
}

export interface ImportQuestionProps {
  /** Where the saves come from. */
  source: string;
  rows: readonly Comparison[];
  onReplace: () => void;
  onCancel: () => void;
}

export function ImportQuestion({
  source,
  rows,
  onReplace,
  onCancel,
}: ImportQuestionProps): ReactNode {
  useCommands({
    press(command) {
      if (command === 'pause') onCancel();
      return command === 'pause';
    },
  });
  const spoken = rows.map(({ label, now, after }) => `${label}: now ${now}, after ${after}.`);
  return (
    <Dialog title="Replace your saves?" description={`From ${source}. ${spoken.join(' ')}`}>
      <table className={styles.comparison}>
        <caption>From {source}</caption>
        <thead>
          <tr>
            <th scope="col">Save</th>
            <th scope="col">Now</th>
            <th scope="col">After</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, now, after }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{now}</td>
              <td>{after}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className={styles.row}>
        <Button takesFocus onPress={onCancel}>
          Cancel
        </Button>
        <Button look="primary" onPress={onReplace}>
          Replace
        </Button>
      </div>
    </Dialog>
  );
}
