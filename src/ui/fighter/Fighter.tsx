import { memo, use, type CSSProperties, type ReactNode } from 'react';
import { PUPPET_CELL, type Pivot, type Puppet } from '../../art/puppet';
import { FrozenContext } from '../host';
import { units } from '../units';
import { useMove } from '../useMove';
import styles from './Fighter.module.css';
import { BLINK, MOVES, type Moves } from './moves';
import { Part } from './Part';
import { POSES, type Mood, type Pose } from './poses';

export interface FighterProps {
  puppet: Puppet;
  /** Replaces the puppet's own name. */
  name?: string | undefined;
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

export const Fighter = memo(function Fighter(props: FighterProps): ReactNode {
  const { puppet, pose, mood = POSES[pose].mood, facing, x, y = FLOOR, scale = 1 } = props;
  const frozen = use(FrozenContext);
  const moves: Moves = frozen ? {} : MOVES[pose];
  const { sheet, pivots } = puppet;
  const { tail, farArm } = props.standIns ?? {};
  const figure = useMove(moves.figure);
  // The head is in two pieces, one on each side of the body.
  const backOfHead = useMove(moves.head);
  const face = useMove(moves.head);

  return (
    <div
      role="img"
      aria-label={`${props.name ?? puppet.name}: ${pose}`}
      className={styles.fighter}
      data-facing={facing}
      style={{
        left: units(x - PUPPET_CELL.feet[0]),
        top: units(y - PUPPET_CELL.feet[1]),
        width: units(PUPPET_CELL.size),
        scale: `${facing === 'left' ? -scale : scale} ${scale}`,
        ...about(PUPPET_CELL.feet),
      }}
    >
      <div ref={figure} style={about(PUPPET_CELL.feet)}>
        {tail ?? <Part sheet={sheet} frame="tail" pivot={pivots.tail} move={moves.trailing} />}
        {farArm ?? <Part sheet={sheet} frame={POSES[pose].farArm} />}
        <div ref={backOfHead} style={about(pivots.neck)}>
          <Part sheet={sheet} frame="plume" pivot={pivots.plume} move={moves.trailing} />
        </div>
        <Part sheet={sheet} frame="body" />
        <div ref={face} style={about(pivots.neck)}>
          <Part sheet={sheet} frame={`head-${mood}`} />
          {mood === 'calm' && !frozen && (
            <Part sheet={sheet} frame="eyelids" move={BLINK} className={styles.eyelids} />
          )}
        </div>
        <Part sheet={sheet} frame={POSES[pose].arm} pivot={pivots.shoulder} move={moves.arm} />
      </div>
    </div>
  );
});
