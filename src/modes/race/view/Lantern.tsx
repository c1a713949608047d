import { use, useRef, type ReactNode } from 'react';
import type { Sheet } from '../../../art/sheet';
import type { MeadowFrame } from '../../../art/tiles/meadow';
import { useDraw, writeStyle } from '../../../ui/render/live';
import { place, ScaleContext } from '../../../ui/render/Playfield';
import { framePosition, sheetStyle } from '../../../ui/render/Sprite';
import { units } from '../../../ui/units';
import type { World } from '../../../world/model/blocks';
import { isSame, type Point } from '../../../world/model/geometry';
import { LANTERN_RADIUS, tilesAround } from '../../../world/model/search';
import { positionOf, tileOf } from '../../../world/model/walker';
import { litFrom, racerIn } from '../model/meadow';
import type { RaceActor } from '../model/raceMachine';
import { frameOf } from './blockFrames';
import styles from './Field.module.css';
import { BLOCK } from './framing';

const OFFSETS = tilesAround({ x: 0, y: 0 }, LANTERN_RADIUS);

interface LanternProps {
  actor: RaceActor;
  seat: number;
  sheet: Sheet<MeadowFrame>;
}

/** The blocks that one racer lights. A block that nobody has lit is never in the page. */
export function Lantern({ actor, seat, sheet }: LanternProps): ReactNode {
  const scale = use(ScaleContext);
  const light = useRef<HTMLDivElement>(null);
  const blocks = useRef<HTMLDivElement>(null);
  const painted = useRef<{ world: World; tile: Point }>(null);

  useDraw(actor, ({ context: { meadow } }) => {
    const walker = racerIn(meadow, seat)?.walker;
    if (!walker) return;
    const [{ x, y }, tile] = [positionOf(walker), tileOf(walker)];
    place(light.current, scale, x * BLOCK, y * BLOCK);
    place(blocks.current, scale, (tile.x - x) * BLOCK, (tile.y - y) * BLOCK);

    const { world } = meadow;
    if (painted.current?.world === world && isSame(painted.current.tile, tile)) return;
    painted.current = { world, tile };
    litFrom(meadow, tile).forEach((sighting, index) => {
      const block = blocks.current?.children[index];
      if (!(block instanceof HTMLElement)) return;
      writeStyle(block, 'background-position', framePosition(sheet, frameOf(world, sighting)));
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
    </div>
  );
}
