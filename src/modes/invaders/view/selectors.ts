import type { SnapshotFrom } from 'xstate';
import type { invadersMachine } from '../model/invadersMachine';

export type InvadersSnapshot = SnapshotFrom<typeof invadersMachine>;

export function phaseIn({ value }: InvadersSnapshot): 'ready' | 'playing' | 'over' {
  if (value === 'over' || value === 'left') return 'over';
  return value === 'ready' ? 'ready' : 'playing';
}
