import { use, useRef, type ReactNode } from 'react';
import { MEADOW_TILES, type MeadowFrame } from '../../../art/tiles/meadow';
import { useBitmapSheet } from '../../../ui/bitmaps';
import { useDraw, writeStyle } from '../../../ui/live';
import { place, ScaleContext } from '../../../ui/Playfield';
import { framePosition, sheetStyle } from '../../../ui/Sprite';
import { units } from '../../../ui/units';
import { noiseAt, surfaceAt, type World } from '../../../world/model/blocks';
import { isSame, type Point } from '../../../world/model/geometry';
import { LANTERN_RADIUS, tilesAround, type Sighting } from '../../../world/model/search';
import { positionOf, tileOf } from '../../../world/model/walker';
import { litFrom, racerIn } from '../model/meadow';
import type { RaceActor } from '../model/raceMachine';
import styles from './Field.module.css';
import { BLOCK } from './framing';

const OFFSETS = tilesAround({ x: 0, y: 0 }, LANTERN_RADIUS);
const GRASSES = ['grass-a', 'grass-b', 'grass-c'] as const;
const GROWTH = [...GRASSES, ...GRASSES, ...GRASSES, 'flowers', 'flowers', 'mushrooms'] as const;

function frameOf(world: World, { tile, surface }: Sighting): MeadowFrame {
  if (surface === 'goal') return 'goal';
  const luck = noiseAt(1, tile.x, tile.y);
  const block = surfaceAt(world, tile);
  if (block === 'stone') return luck < 0.7 ? 'stone-a' : 'stone-b';
  if (block === 'boulder' || block === 'bush' || block === 'stump') return block;
  return GROWTH[Math.floor(luck * GROWTH.length)] ?? 'grass-a';
}

/** The blocks that one racer lights. No other block is ever in the page. */
export function Lantern({ actor, seat }: { actor: RaceActor; seat: number }): ReactNode {
  const scale = use(ScaleContext);
  const sheet = useBitmapSheet(MEADOW_TILES, BLOCK * scale.pixels);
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
