import type { SnapshotFrom } from 'xstate';
import type { Throws } from '../../../rules/janken';
import type { duelMachine } from '../model/duelMachine';
import { isLevelWon } from '../model/progress';
import type { roundMachine } from '../model/roundMachine';

/** What there is to show. Before the reveal it leaves out the opponent's throw. */
export type Moment =
  | { phase: 'countdown'; count: number }
  | { phase: 'shake' }
  | { phase: 'reveal' | 'outcome'; throws: Throws }
  | { phase: 'level-end'; won: boolean };

const COUNTS = { three: 3, two: 2, one: 1 } as const;

export function momentOf(
  duel: SnapshotFrom<typeof duelMachine>,
  round: SnapshotFrom<typeof roundMachine> | undefined,
): Moment {
  if (!round) return { phase: 'level-end', won: isLevelWon(duel.context.progress) };
  const { value, context } = round;
  if (typeof value === 'object') return { phase: 'countdown', count: COUNTS[value.countdown] };
  if (value === 'shake') return { phase: 'shake' };
  const throws = { player: context.player, opponent: context.opponent };
  return { phase: value === 'reveal' ? 'reveal' : 'outcome', throws };
}
