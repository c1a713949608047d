import { use, useRef, type ReactNode } from 'react';
import { COSTUME_SHEETS } from '../../../art/heroine/costumes';
import { WALKER_CELL } from '../../../art/walker';
import { useBitmapSheet } from '../../../ui/render/bitmaps';
import { useDraw, writeStyle } from '../../../ui/render/live';
import { place, ScaleContext } from '../../../ui/render/Playfield';
import { sheetStyle } from '../../../ui/render/Sprite';
import { ghostAt, type Ghost } from '../../../world/model/ghost';
import { TILE } from '../../../world/model/tileMap';
import { positionOf } from '../../../world/model/walker';
import { drawStride } from '../../../world/view/drawStride';
import { GHOSTLY } from '../../../world/view/ghost';
import styles from './Figures.module.css';
import type { ViewProps } from './selectors';

/** Each leg of a ghost's recording is one district. */
export function GhostSprite({ view, ghost }: ViewProps & { ghost: Ghost }): ReactNode {
  const scale = use(ScaleContext);
  const sheet = useBitmapSheet(COSTUME_SHEETS.courier, WALKER_CELL.size * scale.pixels);
  const sprite = useRef<HTMLDivElement>(null);

  useDraw(view, ({ chosen, run }) => {
    const walker = ghostAt(ghost, chosen, run.tick);
    writeStyle(sprite.current, 'visibility', walker ? 'visible' : 'hidden');
    if (!walker) return;
    const { x, y } = positionOf(walker);
    place(sprite.current, scale, x * TILE, y * TILE);
    drawStride(sprite.current, sheet, walker);
  });

  const style = { ...sheetStyle(sheet), ...GHOSTLY };
  return <div ref={sprite} data-entity="ghost" className={styles.walker} style={style} />;
}
