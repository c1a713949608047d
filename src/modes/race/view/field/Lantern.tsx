import { use, useRef, type ReactNode } from 'react';
import type { Sheet } from '../../../../art/sheet';
import type { MeadowFrame } from '../../../../art/tiles/meadow';
import { useDraw, writeStyle } from '../../../../ui/render/live';
import { place, ScaleContext } from '../../../../ui/render/Playfield';
import { framePosition, sheetStyle } from '../../../../ui/render/Sprite';
import { units } from '../../../../ui/units';
import { isSame, type Point } from '../../../../world/model/geometry';
import { LANTERN_RADIUS, tilesAround } from '../../../../world/model/search';
import { tileOf } from '../../../../world/model/walker';
import { blocksIn, type Light } from '../../model/lantern';
import { racerIn } from '../../model/meadow';
import { placeOf } from '../../model/meadowView';
import { frameOf } from './blockFrames';
import styles from './Field.module.css';
import { BLOCK } from './framing';
import type { RaceProps } from '../selectors';

const OFFSETS = tilesAround({ x: 0, y: 0 }, LANTERN_RADIUS);

interface LanternProps extends Pick<RaceProps, 'view'> {
  /** The seat of the racer who carries it. */
  seat: number;
  sheet: Sheet<MeadowFrame>;
}

/** The blocks that one racer lights. A block that nobody has lit is never in the page. */
export function Lantern({ view, seat, sheet }: LanternProps): ReactNode {
  const scale = use(ScaleContext);
  const light = useRef<HTMLDivElement>(null);
  const blocks = useRef<HTMLDivElement>(null);
  const painted = useRef<{ lit: Light; tile: Point }>(null);

  useDraw(view, (now) => {
    const racer = racerIn(now, seat);
    const lit = racer?.glow ?? racer?.lights.at(-1);
    if (!racer || !lit) return;
    const [{ x, y }, tile] = [placeOf(racer), tileOf(racer.walker)];
    place(light.current, scale, x * BLOCK, y * BLOCK);
    place(blocks.current, scale, (tile.x - x) * BLOCK, (tile.y - y) * BLOCK);

    if (painted.current?.lit === lit && isSame(painted.current.tile, tile)) return;
    painted.current = { lit, tile };
    blocksIn(lit, tile).forEach((one, index) => {
      const block = blocks.current?.children[index];
      if (!(block instanceof HTMLElement)) return;
      writeStyle(block, 'background-position', framePosition(sheet, frameOf(one)));
    });
  });

  return (
    <div ref={light} className={styles.lantern}>
      <div ref={blocks} className={styles.blocks}>
        {OFFSETS.map(({ x, y }) => (
          <div
            key={`${x} ${y}`}
            style={{ ...sheetStyle(sheet), left: units(x * BLOCK), top: units(y * BLOCK) }}
          />
        ))}
      </div>
      <div className={styles.flame} />
    </div>
  );
}
