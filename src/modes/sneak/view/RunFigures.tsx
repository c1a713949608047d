import { useSelector } from '@xstate/react';
import { m } from 'framer-motion';
import { useRef, type ReactNode } from 'react';
import { ITEMS } from '../../../art/props/items';
import { formatTicks } from '../../../engine/ticks';
import { formatGold } from '../../../rules/money';
import { useDraw, writeStyle, writeText } from '../../../ui/live';
import { Sprite } from '../../../ui/Sprite';
import { between, middleOf } from '../../../world/model/geometry';
import { tileOf } from '../../../world/model/walker';
import { exitsByGate } from '../model/run';
import type { SneakActor } from '../model/sneakMachine';
import styles from './RunFigures.module.css';

/** Her gold, the time, and a needle that points to the exit. */
export function RunFigures({ actor }: { actor: SneakActor }): ReactNode {
  const purse = useSelector(actor, ({ context }) => context.run.purse);
  const hasGate = useSelector(actor, ({ context }) => exitsByGate(context.run));
  const time = useRef<HTMLSpanElement>(null);
  const needle = useRef<HTMLSpanElement>(null);

  useDraw(actor, ({ context: { run } }) => {
    writeText(time.current, formatTicks(run.tick));
    const { x, y } = between(tileOf(run.player), middleOf(run.district.exit));
    writeStyle(needle.current, 'rotate', `${Math.atan2(y, x).toFixed(1)}rad`);
  });

  return (
    <p className={styles.figures}>
      <Sprite sheet={ITEMS} frame="coin" className={styles.coin} />
      <m.span key={purse} className={styles.gold} initial={{ scale: 1.8 }} animate={{ scale: 1 }}>
        {formatGold(purse)}
        <span className="visually-hidden"> gold</span>
      </m.span>
      <span ref={time} role="timer" className={styles.time} />
      {hasGate && <span className={styles.exit}>Exit</span>}
      {hasGate && <span ref={needle} className={styles.needle} />}
    </p>
  );
}
