import { AnimatePresence, m } from 'framer-motion';
import { use, useRef, type ReactNode } from 'react';
import type { RivalName } from '../../../art/opponents';
import { RIVAL_SHEETS } from '../../../art/opponents/walkers';
import { PLATFORM } from '../../../art/props/platform';
import { WALKER_CELL } from '../../../art/walker';
import { useBitmapSheet } from '../../../ui/render/bitmaps';
import { useDraw } from '../../../ui/render/live';
import { place, ScaleContext } from '../../../ui/render/Playfield';
import { sheetStyle } from '../../../ui/render/Sprite';
import { useStore } from '../../../ui/useStore';
import { centreOf } from '../../../world/model/geometry';
import { TILE } from '../../../world/model/tileMap';
import { positionOf } from '../../../world/model/walker';
import { drawStride } from '../../../world/view/drawStride';
import { platformIn } from '../model/run';
import styles from './Figures.module.css';
import { at } from './placing';
import type { ViewProps } from './selectors';

/** The clearings that may hold the platform, and the platform itself once it is known. */
export function PlatformSite({ view }: ViewProps): ReactNode {
  const suspects = useStore(view, ({ run }) => run.hunt?.suspects);
  const platform = useStore(view, ({ run }) => platformIn(run));
  return (
    <AnimatePresence initial={false}>
      {suspects?.map((middle) => (
        <m.div
          key={`${middle.x} ${middle.y}`}
          className={styles.suspect}
          style={at(centreOf(middle))}
          exit={{ opacity: 0 }}
        />
      ))}
      {platform && (
        <m.img
          key="platform"
          className={styles.platform}
          src={PLATFORM}
          alt=""
          style={at(centreOf(platform))}
          initial={{ opacity: 0 }}
          animate={{ opacity: 1 }}
        />
      )}
    </AnimatePresence>
  );
}

export function RivalSprite({ view, look }: ViewProps & { look: RivalName }): ReactNode {
  const scale = use(ScaleContext);
  const sheet = useBitmapSheet(RIVAL_SHEETS[look], WALKER_CELL.size * scale.pixels);
  const ping = useStore(view, ({ run }) => run.hunt?.rival.ping);
  const sprite = useRef<HTMLDivElement>(null);

  useDraw(view, ({ run }) => {
    if (!run.hunt) return;
    const { walker } = run.hunt.rival;
    const { x, y } = positionOf(walker);
    place(sprite.current, scale, x * TILE, y * TILE);
    drawStride(sprite.current, sheet, walker);
  });

  return (
    <>
      {ping && (
        <div key={`${ping.x} ${ping.y}`} className={styles.rivalPing} style={at(centreOf(ping))} />
      )}
      <div ref={sprite} data-entity="rival" className={styles.walker} style={sheetStyle(sheet)} />
    </>
  );
}
