import { use, useRef, type ReactNode } from 'react';
import { useDraw, writeAttribute, writeStyle } from '../../../ui/render/live';
import { place, ScaleContext, ViewportContext } from '../../../ui/render/Playfield';
import { isSame } from '../../../world/model/geometry';
import type { Ground } from '../../../world/model/ground';
import { coneOutline, type Cone } from '../../../world/model/sight';
import { TILE } from '../../../world/model/tileMap';
import { isInView } from '../../../world/view/camera';
import { GUARD_KINDS } from '../model/guards/kinds';
import { coneOf, isWatching, smells } from '../model/guards/senses';
import { mayShowIn, pointsOf, scentOutline, shortened } from './coneShape';
import styles from './Figures.module.css';
import { cameraIn, kindAt, type GuardProps } from './selectors';

/** A dog's inner ring, as a share of its range of smell. */
const SCENT_RING = 0.6;
const EYE = { x: 0, y: 0 };

interface VisionConeProps extends GuardProps {
  /** With 1, only the part that reaches into half cover is drawn. */
  cover: 0 | 1;
}

/** What a guard senses. Its brighter inner part is how far that reaches into half cover. */
export function VisionCone({ view, index, post, cover }: VisionConeProps): ReactNode {
  const kind = kindAt(post);
  const sense = smells({ kind }) ? 'smell' : 'sight';
  const viewport = use(ViewportContext);
  const scale = use(ScaleContext);
  const side = (TILE * scale.pixels) / scale.ratio;
  const light = useRef<SVGSVGElement>(null);
  const [outer, inner] = [useRef<SVGPolygonElement>(null), useRef<SVGPolygonElement>(null)];
  const drawn = useRef<{ cone: Cone; ground: Ground; side: number }>(null);

  useDraw(view, (now) => {
    const { guards, ground } = now.run;
    const guard = guards[index];
    if (!guard) return;
    const cone = coneOf(guard, cover);
    const { eye, range, heading } = cone;
    const camera = cameraIn(now, viewport);
    const mayShow = smells(guard) ? isInView(camera, eye, range) : mayShowIn(camera, cone);
    const isSeen = isWatching(guard) && range > 0 && mayShow;
    writeStyle(light.current, 'display', isSeen ? 'block' : 'none');
    if (!isSeen) return;
    place(light.current, scale, eye.x * TILE, eye.y * TILE);
    writeAttribute(light.current, 'data-mind', guard.mind);

    const last =
      drawn.current?.ground === ground && drawn.current.side === side
        ? drawn.current.cone
        : undefined;
    if (last?.heading === heading && last.range === range && isSame(last.eye, eye)) return;
    drawn.current = { cone, ground, side };
    const outline = smells(guard)
      ? scentOutline(ground, cone)
      : [EYE, ...coneOutline(ground, cone)];
    const share = smells(guard) ? SCENT_RING : cover || GUARD_KINDS[kind].rangeByCover[1];
    const points = pointsOf(outline, side);
    writeAttribute(outer.current, 'points', points);
    writeAttribute(
      inner.current,
      'points',
      share < 1 ? pointsOf(shortened(outline, share * range), side) : points,
    );
  });

  return (
    <svg ref={light} className={styles.cone} data-sense={sense} aria-hidden>
      <polygon ref={outer} />
      <polygon ref={inner} />
    </svg>
  );
}
