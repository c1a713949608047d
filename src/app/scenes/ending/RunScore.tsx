import type { ReactNode } from 'react';
import { rankAbove, rankOf } from '../../../adventure/ranks';
import { MarkGrid } from '../../../adventure/view/MarkGrid';
import { RankSeal } from '../../../adventure/view/RankSeal';
import type { RunFigures } from '../../scene';
import { partsOf } from './runReport';
import styles from './RunScore.module.css';

const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

/** A night's rank, score and grid, over the figures that make up the score and the points of each. */
export function RunScore({ run }: { run: RunFigures }): ReactNode {
  const parts = partsOf(run);
  const [rank, above] = [rankOf(run.score), rankAbove(run.score)];
  return (
    <>
      <div className={styles.head}>
        <RankSeal rank={rank} />
        <p>
          <span className={styles.score}>Score: {run.score}</span> {rank.title}
          {above && `. ${above.letter} needs ${above.from}`}
        </p>
        <MarkGrid marks={run.marks} />
      </div>
      <dl className={styles.parts}>
        {parts.map(({ name, figure, points }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
            <dd data-sign={Math.sign(points)}>{points === 0 ? 0 : signed(points)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
