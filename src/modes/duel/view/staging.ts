import type { FaceOffProps } from '../../../ui/fighter/FaceOff';
import type { Level } from '../model/level';
import type { Moment } from '../model/roundView';

export function stanceIn(moment: Moment): FaceOffProps['stance'] {
  if ('throws' in moment) return moment.throws;
  if (moment.phase === 'level-end') return moment.won ? 'won' : 'lost';
  return moment.phase === 'shake' ? 'shake' : 'idle';
}

export function lineIn(moment: Moment, { lines }: Level, greets: boolean): string | null {
  if (moment.phase === 'level-end') return moment.won ? lines.beaten : lines.gloating;
  return moment.phase === 'countdown' && greets ? lines.greeting : null;
}
