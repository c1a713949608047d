import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { STAGE } from '../../src/hud/view/art';
import { units } from '../../src/hud/view/markup';
import type { Point } from '../../src/hud/view/skin';
import { clampToStage, type Placement } from './placement';
import styles from './Studio.module.css';

export interface PlacementProps {
  placement: Placement;
  onPlace: (placement: Placement) => void;
}

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const LONG_STEP = 10;

/** Where a pointer is on the stage, which is the handle's parent. */
function onStage({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const stage = (currentTarget.parentElement ?? currentTarget).getBoundingClientRect();
  const scale = STAGE.width / stage.width;
  return { x: scale * (clientX - stage.left), y: scale * (clientY - stage.top) };
}

/** Lies over the sprite, and moves it by a pointer or the arrow keys. */
export function SpriteHandle({ placement, onPlace }: PlacementProps): ReactNode {
  const { x, y, size } = placement;
  const grabOffset = useRef<Point>(null);

  function grab(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const at = onStage(event);
    grabOffset.current = { x: x - at.x, y: y - at.y };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent): void {
    if (!grabOffset.current || !event.isPrimary) return;
    const at = onStage(event);
    onPlace(clampToStage({ x: at.x + grabOffset.current.x, y: at.y + grabOffset.current.y, size }));
  }

  function nudge(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = event.shiftKey ? LONG_STEP : 1;
    onPlace(clampToStage({ x: x + step * arrow.x, y: y + step * arrow.y, size }));
  }

  return (
    <button
      type="button"
      className={styles.handle}
      style={{ left: units(x), top: units(y - size / 2), width: units(size), height: units(size) }}
      aria-label={`Move the sprite, now at ${x}, ${y}`}
      title="Drag the sprite, or use the arrow keys"
      onPointerDown={grab}
      onPointerMove={drag}
      onLostPointerCapture={() => (grabOffset.current = null)}
      onKeyDown={nudge}
    />
  );
}
