import type { SnapshotFrom } from 'xstate';
import type { Area } from '../../../world/model/geometry';
import { positionOf } from '../../../world/model/walker';
import { viewOf } from '../../../world/view/camera';
import type { sneakMachine } from '../model/sneakMachine';

export type SneakSnapshot = SnapshotFrom<typeof sneakMachine>;

export function viewIn({ context: { run } }: SneakSnapshot): Area {
  return viewOf(run.district.map, positionOf(run.player));
}

export function phaseIn(snapshot: SneakSnapshot): 'ready' | 'playing' | 'over' {
  if (snapshot.matches({ district: 'over' }) || snapshot.matches('left')) return 'over';
  return snapshot.matches('travelling') || snapshot.matches({ district: 'ready' })
    ? 'ready'
    : 'playing';
}
