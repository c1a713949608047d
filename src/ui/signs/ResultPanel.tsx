import { use, type ReactNode } from 'react';
import { Controls } from '../Controls';
import { AssistedContext } from '../host';
import { Panel } from '../Panel';
import styles from './ResultPanel.module.css';

export interface ResultPanelProps {
  title: string;
  figures: Record<string, string | number>;
  /** The buttons that lead on from the result. */
  children: ReactNode;
}

export function Figures({ figures }: Pick<ResultPanelProps, 'figures'>): ReactNode {
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** How a game went. */
export function ResultPanel({ title, figures, children }: ResultPanelProps): ReactNode {
  const all = use(AssistedContext) ? { ...figures, Assists: 'On' } : figures;
  const spoken = Object.entries(all).map(([name, figure]) => `${name}: ${figure}`);
  return (
    <Panel title={title}>
      <div role="status">
        <Figures figures={all} />
      </div>
      <Controls direction="column" briefing={spoken.join(', ')}>
        {children}
      </Controls>
    </Panel>
  );
}
