import { SHAPES, type Shape } from '../../../rules/janken';
import type { RoundEvent } from './roundMachine';

/** The held shape after this one, or with a `step` of -1 the one before it. */
export function turnFrom(from: Shape, step: 1 | -1, held: readonly Shape[] = SHAPES): Shape {
  return held.at((held.indexOf(from) + step) % held.length) ?? from;
}

/** The shape that a pick or a turn asks for. A picked one may not be held. */
export function wantedBy(
  event: Exclude<RoundEvent, { type: 'throw' }>,
  from: Shape,
  held: readonly Shape[],
): Shape {
  return event.type === 'pick' ? event.shape : turnFrom(from, event.type === 'turn' ? 1 : -1, held);
}
