import type { ReactNode } from 'react';
import type { Journey } from '../model/journey';
import { rowsOf, type Mark } from '../model/marks';
import styles from './MarkGrid.module.css';

/** Each mark has a sign as well as a colour. */
const SIGNS = { clean: 'M-4 0l3 3l5-6', scraped: 'M-4 0h8', fell: 'M-3-3l6 6M3-3l-6 6' };

function Square({ mark }: { mark: Mark | null }): ReactNode {
  return (
    <svg viewBox="-8 -8 16 16" data-mark={mark}>
      <rect x={-7} y={-7} width={14} height={14} rx={3} />
      {mark && <path d={SIGNS[mark]} />}
    </svg>
  );
}

/** How the street, the defence and the match went, with a square for each district. */
export function MarkGrid({ marks }: Pick<Journey, 'marks'>): ReactNode {
  const rows = rowsOf(marks);
  const said = rows.map(
    (row) => `${row.name}: ${row.marks.map((mark) => mark ?? 'not played').join(', ')}`,
  );

  return (
    <div role="img" aria-label={said.join('. ')} className={styles.grid}>
      {rows.map((row) => (
        <div key={row.name}>
          <span>{row.name}</span>
          {row.marks.map((mark, district) => (
            <Square key={district} mark={mark} />
          ))}
        </div>
      ))}
    </div>
  );
}
