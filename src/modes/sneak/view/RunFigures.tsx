import { useSelector } from '@xstate/react';
import { m } from 'framer-motion';
import { useRef, type ReactNode } from 'react';
import { ITEMS } from '../../../art/props/items';
import { formatTicks, TICKS_PER_SECOND } from '../../../engine/ticks';
import { formatGold } from '../../../rules/money';
import { useDraw, writeStyle, writeText } from '../../../ui/render/live';
import { Sprite } from '../../../ui/render/Sprite';
import { between, middleOf } from '../../../world/model/geometry';
import { tileOf } from '../../../world/model/walker';
import { exitsByGate, type Run } from '../model/run';
import type { SneakActor } from '../model/sneakMachine';
import styles from './RunFigures.module.css';

/** Against a rival the time matters less than what he is doing. */
function raceIn({ hunt, tick, district }: Run): string {
  if (!hunt) return district.platform ? '' : formatTicks(tick);
  const { plan, waitTicks } = hunt.rival;
  if (hunt.rivalFirst) return `${plan.name} was first`;
  return waitTicks > 0
    ? `${plan.name} in ${Math.ceil(waitTicks / TICKS_PER_SECOND)} s`
    : `${plan.name} hunts`;
}

/** Her gold, the time or the rival, and a needle that points to the exit. */
export function RunFigures({ actor }: { actor: SneakActor }): ReactNode {
  const purse = useSelector(actor, ({ context }) => context.run.purse);
  const hasGate = useSelector(actor, ({ context }) => exitsByGate(context.run));
  const isHunt = useSelector(actor, ({ context }) => context.run.hunt !== null);
  const time = useRef<HTMLSpanElement>(null);
  const needle = useRef<HTMLSpanElement>(null);

  useDraw(actor, ({ context: { run } }) => {
    writeText(time.current, raceIn(run));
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
      <span ref={time} role="timer" className={styles.time} data-rival={isHunt} />
      {hasGate && <span className={styles.exit}>Exit</span>}
      {hasGate && <span ref={needle} className={styles.needle} />}
    </p>
  );
}
