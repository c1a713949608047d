import { memo, type ReactNode } from 'react';
import { Playfield } from '../../../ui/render/Playfield';
import { STAGE } from '../../../ui/units';
import { useFingers } from '../../../input/useFingers';
import { Battery, type BatteryProps } from './Battery';
import { Spirits } from './Spirits';

/** About one tick's roll. A finger's finer tremors would say nothing more. */
const FINGER_GRID = 4;

/** All that moves. The cannon rolls towards a finger held anywhere on it. */
export const Sky = memo(function Sky({ actor, warded }: BatteryProps): ReactNode {
  const onPointerDown = useFingers({
    valueAt: (across) => Math.round((across * STAGE.width) / FINGER_GRID) * FINGER_GRID,
    press: (x) => actor.send({ type: 'point', x }),
    release: () => actor.send({ type: 'point', x: null }),
  });
  return (
    <div onPointerDown={onPointerDown} style={{ position: 'absolute', inset: 0 }}>
      <Playfield>
        <Battery actor={actor} warded={warded} />
        <Spirits actor={actor} />
      </Playfield>
    </div>
  );
});
