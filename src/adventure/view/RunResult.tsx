import type { ReactNode } from 'react';
import { Panel } from '../../ui/Panel';
import type { Journey } from '../model/journey';
import { scoreOf } from '../model/score';
import { rankOf } from '../ranks';
import { Interlude } from './Interludes';
import { MarkGrid } from './MarkGrid';
import { RankSeal } from './RankSeal';
import styles from './RunResult.module.css';

/** The last picture of a run's replay. */
export function RunResult({ journey }: { journey: Journey }): ReactNode {
  const score = scoreOf(journey);
  const sawDawn = journey.beat === 'dawn';

  return (
    <Interlude
      journey={journey}
      pose={sawDawn ? 'cheer' : 'sulk'}
      background={sawDawn ? 'dawn' : undefined}
    >
      <Panel title={`Score: ${score}`}>
        <div className={styles.result}>
          <RankSeal rank={rankOf(score)} />
          <MarkGrid marks={journey.marks} />
        </div>
      </Panel>
    </Interlude>
  );
}
