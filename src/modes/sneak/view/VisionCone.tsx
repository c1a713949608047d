import { use, useRef, type CSSProperties, type ReactNode } from 'react';
import { DIRECTIONS } from '../../../engine/directions';
import { useDraw, writeAttribute, writeStyle } from '../../../ui/render/live';
import { place, ScaleContext, ViewportContext } from '../../../ui/render/Playfield';
import { units } from '../../../ui/units';
import { isSame, type Point } from '../../../world/model/geometry';
import type { Ground } from '../../../world/model/ground';
import { headingOf } from '../../../world/model/headings';
import { coneOutline, type Cone } from '../../../world/model/sight';
import { TILE } from '../../../world/model/tileMap';
import { isInView } from '../../../world/view/camera';
import { GUARD_KINDS } from '../model/guards/kinds';
import { coneOf, groundForSmell, isWatching, SIGHT_RANGE, smells } from '../model/guards/senses';
import styles from './Figures.module.css';
import { cameraIn, kindAt, type GuardProps } from './selectors';

/** An outline as a `clip-path` for a square that holds the whole range, the eye in its middle. */
export function coneClip(outline: readonly Point[], range = SIGHT_RANGE): string {
  const percent = (offset: number): number => Math.round(5000 + (5000 * offset) / range) / 100;
  return `polygon(50% 50%${outline.map(({ x, y }) => `,${percent(x)}% ${percent(y)}%`).join('')})`;
}

/** The edge of what a dog smells: four cones that meet, and that only walls stop. */
export function scentOutline(ground: Ground, { eye, range }: Cone): Point[] {
  const walls = groundForSmell(ground);
  const spread = headingOf('right') / 2;
  return DIRECTIONS.flatMap((way) =>
    coneOutline(walls, { eye, range, spread, heading: headingOf(way) }),
  );
}

interface VisionConeProps extends GuardProps {
  /** With 1, only the part that reaches into half cover is drawn. */
  cover: 0 | 1;
}

/** What a guard senses. Its brighter inner part is how far that reaches into half cover. */
export function VisionCone({ view, index, post, cover }: VisionConeProps): ReactNode {
  const kind = kindAt(post);
  const viewport = use(ViewportContext);
  const scale = use(ScaleContext);
  const light = useRef<HTMLDivElement>(null);
  const drawn = useRef<Cone & { ground: Ground }>(null);

  useDraw(view, (now) => {
    const { guards, ground } = now.run;
    const guard = guards[index];
    if (!guard) return;
    const cone = coneOf(guard, cover);
    const { eye, range, heading } = cone;
    const isSeen = isWatching(guard) && range > 0 && isInView(cameraIn(now, viewport), eye, range);
    writeStyle(light.current, 'display', isSeen ? 'block' : 'none');
    if (!isSeen) return;
    place(light.current, scale, (eye.x - range) * TILE, (eye.y - range) * TILE);
    writeAttribute(light.current, 'data-mind', guard.mind);
    const last = drawn.current;
    const isSameShape = last?.heading === heading && last.range === range && last.ground === ground;
    if (isSameShape && isSame(last.eye, eye)) return;
    drawn.current = { ...cone, ground };
    if (last?.range !== range) writeStyle(light.current, 'width', units(2 * range * TILE));
    const outline = (smells(guard) ? scentOutline : coneOutline)(ground, cone);
    writeStyle(light.current, 'clip-path', coneClip(outline, range));
  });

  const inner = { '--inner': cover || GUARD_KINDS[kind].rangeByCover[1] } as CSSProperties;
  return <div ref={light} className={styles.cone} data-sense={kind} style={inner} />;
}
