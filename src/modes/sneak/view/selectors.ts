import type { SnapshotFrom } from 'xstate';
import type { Area } from '../../../world/model/geometry';
import { positionOf } from '../../../world/model/walker';
import { viewOf } from '../../../world/view/camera';
import type { sneakMachine } from '../model/sneakMachine';

export type SneakSnapshot = SnapshotFrom<typeof sneakMachine>;

export function viewIn({ context: { run } }: SneakSnapshot): Area {
  return viewOf(run.district.map, positionOf(run.player));
}

/** At the map's bottom edge she is low on the stage, where a line would hide her. */
export function placeForLine(snapshot: SneakSnapshot): 'top' | 'bottom' {
  const view = viewIn(snapshot);
  return positionOf(snapshot.context.run.player).y - view.y > view.height * 0.76 ? 'top' : 'bottom';
}

export function phaseIn(snapshot: SneakSnapshot): 'ready' | 'playing' | 'over' {
  if (snapshot.context.setup.opening) return 'playing';
  if (snapshot.matches({ district: 'over' }) || snapshot.matches('left')) return 'over';
  return snapshot.matches('travelling') || snapshot.matches({ district: 'ready' })
    ? 'ready'
    : 'playing';
}
