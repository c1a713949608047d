import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { nameOfRun, NUMBERED_NIGHTS, type Night } from '../../../adventure/nightNames';
import { isOver, isSameDeal, withSlotFor } from '../../../adventure/save';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { RISE } from '../../../ui/entrances';
import { useStore } from '../../../ui/useStore';
import { useApp } from '../../appContext';
import { useReplayTools } from '../../replays/useReplayTools';
import type { RunFigures } from '../../scene';
import styles from './Ending.module.css';
import { EndingStage, headlineOf } from './EndingStage';
import { footnoteOf, messageOf, roundsOf } from './runReport';
import { RunScore } from './RunScore';
import { ShareRun } from './ShareRun';

/** The run that the ending offers next. Only Tonight's run keeps its seed. */
function nextRunAfter({ night, sawDawn, seed }: RunFigures): {
  label: string;
  night: Night;
  seed?: number;
} {
  if (night === 'tonight') return { label: 'Play again', night, seed };
  const next = NUMBERED_NIGHTS.find((one) => sawDawn && one > night);
  return { label: next ? `On to night ${next}` : 'Another run', night: next ?? night };
}

/** The end of an adventure, at the dawn or at the last fall. */
export function RunEnding({ run }: { run: RunFigures }): ReactNode {
  const { go, newSeed, adventure } = useApp();
  const tools = useReplayTools();
  const {
    run: stored,
    assisted,
    log,
    earlier,
    progress,
  } = withSlotFor(useStore(adventure), run.night);
  const isStored =
    stored !== null &&
    isOver(stored) &&
    isSameDeal(stored, run) &&
    stored.figures.ticks === run.ticks;
  const isToday = run.night === 'tonight' && progress.tonight?.day === run.seed;
  const report = {
    run,
    isAssisted: isStored && assisted === true,
    firstTry: isToday ? progress.tonight : undefined,
  };
  const briefing = [headlineOf(run), nameOfRun(run), `Score: ${run.score}`, roundsOf(run)];
  const { label, night, seed } = nextRunAfter(run);

  const deck = (
    <>
      <m.div role="status" className={styles.message} {...RISE}>
        <RunScore run={run} />
        <p className={styles.figures}>{footnoteOf(report)}</p>
      </m.div>
      <div className={styles.ways}>
        <Controls briefing={briefing.join('. ')}>
          <Button
            look="primary"
            takesFocus
            onPress={() => go({ name: 'adventure', night, seed: seed ?? newSeed() })}
          >
            {label}
          </Button>
          <ShareRun message={messageOf(report)} />
          {tools && isStored && log && <tools.RunReplay log={log} earlier={earlier} />}
          <Button onPress={() => go({ name: 'title' })}>Back to title</Button>
        </Controls>
      </div>
      {tools && isStored && <tools.RunTarget run={stored} />}
    </>
  );

  return <EndingStage run={run} deck={deck} />;
}
