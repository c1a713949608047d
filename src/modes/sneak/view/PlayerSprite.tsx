import { use, useRef, type ReactNode } from 'react';
import { COSTUME_SHEETS } from '../../../art/heroine/costumes';
import { WALKER_CELL } from '../../../art/walker';
import { useBitmapSheet } from '../../../ui/render/bitmaps';
import { useDraw, writeAttribute } from '../../../ui/render/live';
import { place, ScaleContext } from '../../../ui/render/Playfield';
import { sheetStyle } from '../../../ui/render/Sprite';
import { useStore } from '../../../ui/useStore';
import { TILE } from '../../../world/model/tileMap';
import { positionOf } from '../../../world/model/walker';
import { drawStride } from '../../../world/view/drawStride';
import { coverIn, isSafe, type SeenRun } from '../model/run';
import styles from './Figures.module.css';
import type { ViewProps } from './selectors';

/** This is slow enough to stay under three blinks a second. */
const BLINK_TICKS = 12;

function lookOf(run: SeenRun): string {
  if (run.health.dead) return 'down';
  if (isSafe(run) && Math.floor((run.safeUntilTick - run.tick) / BLINK_TICKS) % 2) return 'hurt';
  return `cover-${coverIn(run)}`;
}

export function PlayerSprite({ view }: ViewProps): ReactNode {
  const scale = use(ScaleContext);
  const costume = useStore(view, ({ run }) => run.costume);
  const sheet = useBitmapSheet(COSTUME_SHEETS[costume], WALKER_CELL.size * scale.pixels);
  const sprite = useRef<HTMLDivElement>(null);

  useDraw(view, ({ run }) => {
    const { x, y } = positionOf(run.player);
    place(sprite.current, scale, x * TILE, y * TILE);
    drawStride(sprite.current, sheet, run.player);
    writeAttribute(sprite.current, 'data-look', lookOf(run));
    writeAttribute(sprite.current, 'data-safe', String(isSafe(run)));
  });

  return (
    <div ref={sprite} data-entity="player" className={styles.walker} style={sheetStyle(sheet)} />
  );
}
