import type { Sheet } from '../../../../art/sheet';
import type { WalkerFrame } from '../../../../art/walker';
import { writeAttribute, writeStyle } from '../../../../ui/render/live';
import { place, translation, type Scale } from '../../../../ui/render/Playfield';
import { isSame, type Area, type Point } from '../../../../world/model/geometry';
import { nearestIn, onStage, type Framing } from './framing';

/** In stage units. */
export const SPRITE_SIZE = 68;
const HEAD_HEIGHT = 54;
/** A racer shrinks no further than this, however far the camera pulls back. */
const SMALLEST = 0.6;

/** Moves and sizes by transform alone, so that a zooming camera repaints nothing. */
export function placeFigure(
  { figure, label = null }: { figure: HTMLElement | null; label?: HTMLElement | null },
  scale: Scale,
  framing: Framing,
  position: Point,
): void {
  const truly = onStage(framing, position);
  const { x, y } = nearestIn(framing.edge, truly);
  const isAway = !isSame(truly, { x, y });
  const size = isAway ? SMALLEST : Math.max(SMALLEST, framing.zoom);
  const move = `${translation(scale, x, y)} scale(${size.toFixed(3)})`;
  writeStyle(figure, 'transform', move);
  writeAttribute(figure, 'data-away', String(isAway));
  place(label, scale, x, y - HEAD_HEIGHT * size);
}

/** The room that the longest name needs on a phone, beside a racer and above one. */
const NAME_ROOM = { x: 134, y: 44 };

/** Where a name hangs: in its seat's own corner, unless it would cross the `edge` from `at`. */
export function cornerOf(
  nudge: Point,
  edge: Area,
  at?: Point,
): { side: 'left' | 'right'; isLow: boolean } {
  const fitsLeft = !at || at.x >= edge.x + NAME_ROOM.x;
  const fitsRight = !at || at.x <= edge.x + edge.width - NAME_ROOM.x;
  const fitsAbove = !at || at.y >= edge.y + NAME_ROOM.y;
  return {
    side: fitsLeft && (nudge.x < 0 || !fitsRight) ? 'left' : 'right',
    isLow: nudge.y > 0 || !fitsAbove,
  };
}

/** Slides a whole sheet behind its window, which unlike a new background needs no repaint. */
export function slideTo(
  film: HTMLElement | null,
  { frames, columns, rows }: Sheet<WalkerFrame>,
  frame: WalkerFrame,
): void {
  const [column, row] = frames[frame];
  writeStyle(film, 'transform', `translate(${(-100 * column) / columns}%,${(-100 * row) / rows}%)`);
}
