import { use, useRef, type ReactNode } from 'react';
import type { RivalName } from '../../../art/opponents';
import { RIVAL_NAPS } from '../../../art/opponents/sleepers';
import { RIVAL_SHEETS } from '../../../art/opponents/walkers';
import { WALKER_CELL } from '../../../art/walker';
import { useBitmapSheet } from '../../../ui/render/bitmaps';
import { useDraw, writeStyle } from '../../../ui/render/live';
import { place, ScaleContext } from '../../../ui/render/Playfield';
import { frameStyle, sheetStyle } from '../../../ui/render/Sprite';
import { useStore } from '../../../ui/useStore';
import { centreOf } from '../../../world/model/geometry';
import { TILE } from '../../../world/model/tileMap';
import { positionOf } from '../../../world/model/walker';
import { drawStride } from '../../../world/view/drawStride';
import { MIND_TICKS } from '../model/guards/mind';
import type { SneakView } from '../model/sneakView';
import styles from './Figures.module.css';
import { drawMark, Mark } from './Mark';
import { at } from './placing';
import type { ViewProps } from './selectors';

const STRUGGLE_TICKS = 20;

/** True while the rival has finished talking, and waits undisturbed for the head start to end. */
function isWaiting({ phase, run: { hunt } }: SneakView): boolean {
  return phase !== 'talking' && hunt !== null && hunt.rival.waitTicks > 0 && !hunt.rival.heldTicks;
}

export function RivalSprite({ view, look }: ViewProps & { look: RivalName }): ReactNode {
  const scale = use(ScaleContext);
  const sheet = useBitmapSheet(RIVAL_SHEETS[look], WALKER_CELL.size * scale.pixels);
  const ping = useStore(view, ({ run }) => run.hunt?.rival.ping);
  const nap = useStore(view, isWaiting) ? RIVAL_NAPS[look] : undefined;
  const sprite = useRef<HTMLDivElement>(null);
  const mark = useRef<SVGSVGElement>(null);

  useDraw(view, ({ run }) => {
    if (!run.hunt) return;
    const { walker, heldTicks, waitTicks, plan } = run.hunt.rival;
    const { x, y } = positionOf(walker);
    place(sprite.current, scale, x * TILE, y * TILE);
    // Otherwise a player who is behind the rival would seem to stand on the rival's head.
    writeStyle(sprite.current, 'z-index', y > positionOf(run.player).y ? '1' : 'auto');
    if (nap) {
      drawMark(mark.current, 'asleep', waitTicks / plan.delayTicks);
      return;
    }
    // A rival who is held twists from side to side.
    const twist = Math.floor(heldTicks / STRUGGLE_TICKS) % 2 ? 'left' : 'right';
    drawStride(sprite.current, sheet, walker, heldTicks > 0 ? twist : walker.facing);
    drawMark(mark.current, heldTicks > 0 ? 'holding' : 'patrol', heldTicks / MIND_TICKS.holding);
  });

  return (
    <>
      {ping && (
        <div key={`${ping.x} ${ping.y}`} className={styles.rivalPing} style={at(centreOf(ping))} />
      )}
      <div
        key={nap?.url}
        ref={sprite}
        data-entity="rival"
        className={styles.walker}
        style={nap ? frameStyle(nap, 'nap') : sheetStyle(sheet)}
      >
        <Mark ref={mark} />
      </div>
    </>
  );
}
