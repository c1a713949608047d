import { m, useReducedMotionConfig } from 'framer-motion';
import { use, type CSSProperties, type ReactNode } from 'react';
import { PUPPET_CELL, type Pivot, type Puppet, type PuppetFrame } from '../../art/puppet';
import { FrozenContext } from '../host';
import { frameStyle } from '../Sprite';
import { units } from '../units';
import styles from './Fighter.module.css';
import { BLINK, MOVES, STILL } from './moves';
import { POSES, type Mood, type Pose } from './poses';

export interface FighterProps {
  puppet: Puppet;
  pose: Pose;
  /** Replaces the pose's own face. */
  mood?: Mood | undefined;
  facing: 'left' | 'right';
  /** Where the feet stand on the stage. */
  x: number;
  y?: number;
  scale?: number;
  /** Drawn in place of the puppet's own parts, each filling the cell. */
  standIns?: Partial<Record<'tail' | 'farArm', ReactNode>> | undefined;
}

const FLOOR = 418;

export function about([x, y]: Pivot): CSSProperties {
  return { transformOrigin: `${(100 * x) / PUPPET_CELL.size}% ${(100 * y) / PUPPET_CELL.size}%` };
}

export function Fighter(props: FighterProps): ReactNode {
  const { puppet, pose, mood = POSES[pose].mood, facing, x, y = FLOOR, scale = 1 } = props;
  const frozen = use(FrozenContext);
  const move = frozen ? STILL : MOVES[pose];
  // Framer Motion reads this only when an element mounts, so a change remounts the figure.
  const isStill = useReducedMotionConfig();
  const { pivots } = puppet;
  const { tail, farArm } = props.standIns ?? {};
  const part = (frame: PuppetFrame, pivot: Pivot = PUPPET_CELL.feet): CSSProperties => ({
    ...frameStyle(puppet.sheet, frame),
    ...about(pivot),
  });

  return (
    <div
      role="img"
      aria-label={`${puppet.name}: ${pose}`}
      className={styles.fighter}
      style={{
        left: units(x - PUPPET_CELL.feet[0]),
        top: units(y - PUPPET_CELL.feet[1]),
        width: units(PUPPET_CELL.size),
        scale: `${facing === 'left' ? -scale : scale} ${scale}`,
        ...about(PUPPET_CELL.feet),
      }}
    >
      <m.div key={`${isStill}`} style={about(PUPPET_CELL.feet)} animate={move.figure}>
        {tail ?? <m.div style={part('tail', pivots.tail)} animate={move.trailing} />}
        {farArm ?? <div style={part(POSES[pose].farArm)} />}
        <m.div style={about(pivots.neck)} animate={move.head}>
          <m.div style={part('plume', pivots.plume)} animate={move.trailing} />
        </m.div>
        <div style={part('body')} />
        <m.div style={part(`head-${mood}`, pivots.neck)} animate={move.head}>
          {mood === 'calm' && !frozen && (
            <m.div style={part('eyelids')} initial={{ opacity: 0 }} animate={BLINK} />
          )}
        </m.div>
        <m.div style={part(POSES[pose].arm, pivots.shoulder)} animate={move.arm} />
      </m.div>
    </div>
  );
}
