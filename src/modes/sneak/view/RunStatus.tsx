import { m } from 'framer-motion';
import { memo, useRef, type ReactNode } from 'react';
import { ITEMS } from '../../../art/props/items';
import { formatTicks, TICKS_PER_SECOND } from '../../../engine/ticks';
import { formatGold } from '../../../rules/money';
import { useDraw, writeStyle, writeText } from '../../../ui/render/live';
import { Sprite } from '../../../ui/render/Sprite';
import { useStore } from '../../../ui/useStore';
import { between, centreOf, middleOf } from '../../../world/model/geometry';
import { tileOf } from '../../../world/model/walker';
import { exitsByGate, type SeenRun } from '../model/run';
import styles from './RunStatus.module.css';
import type { ViewProps } from './selectors';

/** In a hunt, the rival's progress takes the place of the time. */
function timerIn({ hunt, tick }: SeenRun): string {
  if (!hunt) return formatTicks(tick);
  const { plan, waitTicks } = hunt.rival;
  if (hunt.rivalFirst) return `${plan.name} was first`;
  return waitTicks > 0
    ? `Head start ${Math.ceil(waitTicks / TICKS_PER_SECOND)} s`
    : `${plan.name} searches`;
}

/** The player's gold, the time or the rival, and a needle that points to the exit. */
export const RunStatus = memo(function RunStatus({ view }: ViewProps): ReactNode {
  const purse = useStore(view, ({ run }) => run.purse);
  const hasGate = useStore(view, ({ run }) => exitsByGate(run));
  const isHunt = useStore(view, ({ run }) => run.hunt !== null);
  const time = useRef<HTMLSpanElement>(null);
  const needle = useRef<HTMLSpanElement>(null);

  useDraw(view, ({ run }) => {
    writeText(time.current, timerIn(run));
    const { x, y } = between(centreOf(tileOf(run.player)), middleOf(run.district.exit));
    writeStyle(needle.current, 'rotate', `${Math.atan2(y, x).toFixed(1)}rad`);
  });

  return (
    <p className={styles.status}>
      <Sprite sheet={ITEMS} frame="coin" className={styles.coin} />
      <m.span key={purse} className={styles.gold} initial={{ scale: 1.8 }} animate={{ scale: 1 }}>
        {formatGold(purse)}
        <span className="visually-hidden"> gold</span>
      </m.span>
      <span ref={time} role="timer" className={styles.time} data-rival={isHunt} />
      {hasGate && <span className={styles.exit}>Exit</span>}
      {hasGate && <span ref={needle} className={styles.needle} />}
    </p>
  );
});
