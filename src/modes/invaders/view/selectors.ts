import type { SnapshotFrom } from 'xstate';
import type { defenceMachine } from '../model/defenceMachine';
import type { invadersMachine } from '../model/invadersMachine';

export type InvadersSnapshot = SnapshotFrom<typeof invadersMachine>;
export type DefenceSnapshot = SnapshotFrom<typeof defenceMachine>;

type Phase = 'ready' | 'playing' | 'over';

export function phaseIn({ value }: InvadersSnapshot): Phase {
  if (value === 'over' || value === 'left') return 'over';
  return value === 'ready' ? 'ready' : 'playing';
}

export function defencePhaseIn(snapshot: DefenceSnapshot): Phase {
  if (snapshot.matches('ending') || snapshot.matches('over')) return 'over';
  return snapshot.matches('ready') ? 'ready' : 'playing';
}
