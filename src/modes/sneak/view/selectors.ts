import type { SeatProps } from '../../../engine/seat';
import { SHAPES, type Shape } from '../../../rules/janken';
import type { Viewport } from '../../../ui/render/viewport';
import type { Area } from '../../../world/model/geometry';
import { positionOf } from '../../../world/model/walker';
import { viewOf } from '../../../world/view/camera';
import type { Pickup, Post } from '../model/district';
import type { ErrandEvent } from '../model/events';
import { isAfterPlayer } from '../model/guards/guard';
import type { GuardKindName } from '../model/guards/kinds';
import type { SneakView } from '../model/sneakView';
import { oncePerView } from './oncePerView';

export type ErrandProps = SeatProps<SneakView, ErrandEvent>;
export type ViewProps = Pick<ErrandProps, 'view'>;
export type ControlProps = Pick<ErrandProps, 'view' | 'send'>;

/** For what is drawn of one guard. */
export interface GuardProps extends ViewProps {
  index: number;
  post: Post;
}

export function isToken(kind: Pickup['kind']): kind is Shape {
  return SHAPES.some((shape) => shape === kind);
}

export const kindAt = ({ kind = 'watchman' }: Post): GuardKindName => kind;

export const cameraIn = oncePerView(({ run }, viewport: Viewport): Area =>
  viewOf(run.district.map, positionOf(run.player), viewport),
);

/** A line and its buttons may cover this many tiles along the foot of the screen. */
const LINE_DEPTH = 3.6;

/** The camera stops at the map's bottom edge, where the player would be under a spoken line. */
export function placeForLine({ run }: SneakView): 'top' | 'bottom' {
  return run.district.map.height - positionOf(run.player).y < LINE_DEPTH ? 'top' : 'bottom';
}

/** True during a chase that the player cannot outrun, as on any street with a pouch. */
export function dangerIn({ phase, run }: SneakView): boolean {
  if (phase !== 'sneaking' || !run.kit) return false;
  return run.guards.some(isAfterPlayer);
}
