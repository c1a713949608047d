import { use, useRef, type RefObject } from 'react';
import type { Store } from '../../../engine/store';
import { useDraw, writeStyle } from '../../../ui/render/live';
import { ViewportContext } from '../../../ui/render/Playfield';
import type { Point } from '../../../world/model/geometry';
import { isInView } from '../../../world/view/camera';
import type { SneakView } from '../model/sneakView';
import { cameraIn } from './selectors';

/** The camera moves this many tiles between one look over the map's things and the next. */
const STRIDE = 2;

/** Marks something that stands still and reaches so many tiles, to be hidden while out of view. */
export function culled({ x, y }: Point, reach = 1): { 'data-extent': string } {
  return { 'data-extent': `${x} ${y} ${reach}` };
}

/** Hides the `culled` things inside an element. Each would be a layer to go over in every frame. */
export function useCulling(view: Store<SneakView>): RefObject<HTMLDivElement | null> {
  const viewport = use(ViewportContext);
  const parent = useRef<HTMLDivElement>(null);
  const looked = useRef('');

  useDraw(view, (now) => {
    const camera = cameraIn(now, viewport);
    const place = `${Math.floor(camera.x / STRIDE)} ${Math.floor(camera.y / STRIDE)} ${camera.width} ${camera.height}`;
    if (place === looked.current) return;
    looked.current = place;
    for (const thing of parent.current?.querySelectorAll<HTMLElement>('[data-extent]') ?? []) {
      const [x = 0, y = 0, reach = 0] = thing.dataset.extent?.split(' ').map(Number) ?? [];
      const isNear = isInView(camera, { x, y }, reach + STRIDE);
      writeStyle(thing, 'visibility', isNear ? 'inherit' : 'hidden');
    }
  });
  return parent;
}
