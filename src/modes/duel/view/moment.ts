import type { SnapshotFrom } from 'xstate';
import type { Throws } from '../../../rules/janken';
import type { FaceOffProps } from '../../../ui/fighter/FaceOff';
import type { Level } from '../model/level';
import type { roundMachine } from '../model/roundMachine';

/** What there is to show. Before the reveal it leaves out the opponent's throw. */
export type Moment =
  | { phase: 'countdown'; call: string }
  | { phase: 'shake' }
  | { phase: 'reveal' | 'outcome'; throws: Throws }
  | { phase: 'level-end'; won: boolean };

const CALLS = { three: '3', two: '2', one: '1', ready: 'Ready' } as const;

export function momentOf(
  round: SnapshotFrom<typeof roundMachine> | undefined,
  won: boolean,
): Moment {
  if (!round) return { phase: 'level-end', won };
  const { value, context } = round;
  if (typeof value === 'object') return { phase: 'countdown', call: CALLS[value.countdown] };
  if (value === 'shake') return { phase: 'shake' };
  const throws = { player: context.player, opponent: context.opponent };
  return { phase: value === 'reveal' ? 'reveal' : 'outcome', throws };
}

export function stanceIn(moment: Moment): FaceOffProps['stance'] {
  if ('throws' in moment) return moment.throws;
  if (moment.phase === 'level-end') return moment.won ? 'won' : 'lost';
  return moment.phase === 'shake' ? 'shake' : 'idle';
}

export function lineIn(moment: Moment, { lines }: Level, greets: boolean): string | null {
  if (moment.phase === 'level-end') return moment.won ? lines.beaten : lines.gloating;
  return moment.phase === 'countdown' && greets ? lines.greeting : null;
}
