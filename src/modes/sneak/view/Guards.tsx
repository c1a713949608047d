import { useReducedMotionConfig } from 'framer-motion';
import { use, useRef, type ReactNode } from 'react';
import { SLEEPERS } from '../../../art/opponents/sleepers';
import { GUARD_SHEETS } from '../../../art/opponents/walkers';
import { WALKER_CELL } from '../../../art/walker';
import { useBitmapSheet } from '../../../ui/render/bitmaps';
import { useDraw, writeAttribute, writeStyle } from '../../../ui/render/live';
import { place, ScaleContext, ViewportContext } from '../../../ui/render/Playfield';
import { frameStyle, sheetStyle } from '../../../ui/render/Sprite';
import { units } from '../../../ui/units';
import { useStore } from '../../../ui/useStore';
import { centreOf, directionOf, distance, type Point } from '../../../world/model/geometry';
import { vectorOf } from '../../../world/model/headings';
import { TILE } from '../../../world/model/tileMap';
import { positionOf } from '../../../world/model/walker';
import { isInView } from '../../../world/view/camera';
import { drawStride } from '../../../world/view/drawStride';
import { hasMind, isAfterPlayer, mindTicks, type Guard } from '../model/guards/guard';
import { BELL_REACH, PEAL_TICKS } from '../model/guards/watch';
import styles from './Figures.module.css';
import { drawMark, Mark } from './Mark';
import { at } from './placing';
import { cameraIn, kindAt, type GuardProps } from './selectors';

/** A guard's sprite and the sign over it reach this many tiles from the guard's place. */
const SPRITE_REACH = 2;

/** Suspicion fills up, and every other timer runs down. A mind with no end has no timer. */
function timerOf(guard: Guard): number {
  if (guard.ticksLeft === Infinity) return 0;
  const left = guard.ticksLeft / mindTicks(guard, guard.mind);
  return guard.mind === 'suspicious' ? 1 - left : left;
}

/** A guard who catches the player is drawn this many tiles away, so that both can be seen. */
const ARMS_LENGTH = 0.9;

function drawnPlaceOf(guard: Guard, player: Point): Point {
  const here = positionOf(guard.walker);
  if (!isAfterPlayer(guard)) return here;
  const back = Math.max(0, ARMS_LENGTH - distance(here, player));
  const ahead = vectorOf(guard.heading);
  return { x: here.x - back * ahead.x, y: here.y - back * ahead.y };
}

function GuardSprite({ view, index, post }: GuardProps): ReactNode {
  const scale = use(ScaleContext);
  const viewport = use(ViewportContext);
  const sheet = useBitmapSheet(GUARD_SHEETS[kindAt(post)], WALKER_CELL.size * scale.pixels);
  const isAsleep = useStore(view, ({ run }) => run.guards[index]?.mind === 'asleep');
  const sprite = useRef<HTMLDivElement>(null);
  const mark = useRef<SVGSVGElement>(null);

  useDraw(view, (now) => {
    const guard = now.run.guards[index];
    if (!guard) return;
    const player = positionOf(now.run.player);
    const { x, y } = drawnPlaceOf(guard, player);
    const isSeen = isInView(cameraIn(now, viewport), { x, y }, SPRITE_REACH);
    writeStyle(sprite.current, 'display', isSeen ? 'block' : 'none');
    if (!isSeen) return;
    place(sprite.current, scale, x * TILE, y * TILE);
    const facing = directionOf(vectorOf(guard.heading));
    if (!isAsleep) drawStride(sprite.current, sheet, guard.walker, facing);
    writeAttribute(sprite.current, 'data-mind', guard.mind);
    const isBelow = Math.abs(x - player.x) < 0.7 && y > player.y && y < player.y + 2;
    writeAttribute(sprite.current, 'data-below', String(isBelow));
    drawMark(mark.current, guard.mind, timerOf(guard));
  });

  return (
    <>
      {post.wakes && !isAsleep && (
        <div className={styles.waking} style={at(centreOf(post.start))} />
      )}
      <div
        key={String(isAsleep)}
        ref={sprite}
        data-entity="guard"
        data-kind={kindAt(post)}
        className={styles.walker}
        style={isAsleep ? frameStyle(SLEEPERS, kindAt(post)) : sheetStyle(sheet)}
      >
        <Mark ref={mark} />
      </div>
    </>
  );
}

/** Each stroke of the bell is drawn as a ring that spreads as far as it is heard. */
function Peal({ view, index, post }: GuardProps): ReactNode {
  const rings = useRef<HTMLDivElement>(null);
  const isStill = useReducedMotionConfig();

  useDraw(view, ({ run }) => {
    const isRinging = run.guards[index]?.mind === 'ringing';
    writeStyle(rings.current, 'display', isRinging ? 'block' : 'none');
    if (!isRinging) return;
    const spread = (run.tick % PEAL_TICKS) / PEAL_TICKS;
    writeStyle(rings.current, 'scale', isStill ? '0.25' : spread.toFixed(2));
    writeStyle(rings.current, 'opacity', (1 - spread).toFixed(2));
  });

  const style = { width: units(2 * BELL_REACH * TILE), ...at(centreOf(post.start)) };
  return <div ref={rings} className={styles.peal} style={style} />;
}

export function Guards({ guards }: { guards: readonly GuardProps[] }): ReactNode {
  const ringers = guards.filter(({ post }) => hasMind({ kind: kindAt(post) }, 'ringing'));
  return (
    <>
      {ringers.map((guard) => (
        <Peal key={guard.index} {...guard} />
      ))}
      {guards.map((guard) => (
        <GuardSprite key={guard.index} {...guard} />
      ))}
    </>
  );
}
