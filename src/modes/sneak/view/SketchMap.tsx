import { memo, useMemo, useRef, type ReactNode } from 'react';
import { useDraw, writeAttribute } from '../../../ui/render/live';
import { useStore } from '../../../ui/useStore';
import { middleOf, pointsIn, tileUnder, type Point } from '../../../world/model/geometry';
import type { TileMap } from '../../../world/model/tileMap';
import { tileOf } from '../../../world/model/walker';
import { exitsByGate, platformIn } from '../model/run';
import type { SneakView } from '../model/sneakView';
import type { ViewProps } from './selectors';
import styles from './SketchMap.module.css';
import { pathOf } from './tricks/patches';
import { SketchTricks } from './tricks/SketchTricks';

/** Every tile that can be walked on, as one path. */
function streetsOf({ width, height, ground }: TileMap): string {
  const tiles = pointsIn({ x: 0, y: 0, width, height });
  return pathOf(tiles.filter(({ x, y }) => !ground.isSolid(x, y)));
}

const HEXAGON = 'M0-4.2l3.6 2.1v4.2l-3.6 2.1-3.6-2.1v-4.2z';

const moveTo = ({ x, y }: Point): string => `translate(${x} ${y})`;

/** The sketch changes sides when the player would be under it, in the map's top left corner. */
function sideIn({ run }: SneakView): 'left' | 'right' {
  const { x, y } = run.player.to;
  return x < 6 && y < 8 ? 'right' : 'left';
}

/** A small map of the clearings, wards and tokens left, the pings, the rival and the player. */
export const SketchMap = memo(function SketchMap({ view }: ViewProps): ReactNode {
  const district = useStore(view, ({ run }) => run.district);
  const { map } = district;
  const isHunt = useStore(view, ({ run }) => run.hunt !== null);
  const hasGate = useStore(view, ({ run }) => exitsByGate(run));
  const suspects = useStore(view, ({ run }) => run.hunt?.suspects);
  const pings = useStore(view, ({ run }) => run.hunt?.pings);
  const platform = useStore(view, ({ run }) => platformIn(run));
  const pickups = useStore(view, ({ run }) => run.pickups);
  const rivalPing = useStore(view, ({ run }) => run.hunt?.rival.ping);
  const alert = useStore(view, ({ run }) => run.kit?.alert);
  const side = useStore(view, sideIn);
  const progress = platform ? 'the platform is found' : `${suspects?.length} clearings left`;
  const streets = useMemo(() => streetsOf(map), [map]);
  const [player, rival] = [useRef<SVGCircleElement>(null), useRef<SVGPathElement>(null)];

  useDraw(view, ({ run }) => {
    writeAttribute(player.current, 'transform', moveTo(tileOf(run.player)));
    if (run.hunt) writeAttribute(rival.current, 'transform', moveTo(tileOf(run.hunt.rival.walker)));
  });

  return (
    <svg
      className={styles.map}
      data-side={side}
      data-pouch={district.hasTricks}
      viewBox={`0 0 ${map.width} ${map.height}`}
      role="img"
      aria-label={isHunt ? `Map: ${progress}` : 'Map of the street'}
    >
      <path d={streets} className={styles.streets} />
      <g transform="translate(0.5 0.5)">
        {pings?.map(({ from, tile, warmth, tick }) => (
          <path key={tick} data-warmth={warmth} d={`M${from.x} ${from.y}L${tile.x} ${tile.y}`} />
        ))}
        {hasGate && (
          <path
            d={HEXAGON}
            transform={moveTo(tileUnder(middleOf(district.exit)))}
            className={styles.exit}
          />
        )}
        {suspects?.map((middle) => (
          <g key={moveTo(middle)} transform={moveTo(middle)} className={styles.suspect}>
            <circle r={3.6} />
            <path d="M-1.2-1a1.2 1.2 0 1 1 1.8 1Q0 .3 0 .7M0 2v.1" />
          </g>
        ))}
        {platform && <path d={HEXAGON} transform={moveTo(platform)} className={styles.platform} />}
        {pickups.map(
          ({ id, kind, tile }) =>
            kind === 'ward' && (
              <path
                key={id}
                d="M0-2.6l2 2.6-2 2.6-2-2.6z"
                transform={moveTo(tile)}
                className={styles.ward}
              />
            ),
        )}
        {district.hasTricks && <SketchTricks view={view} />}
        {district.posts.map(
          ({ wakes, start }, index) =>
            alert !== undefined &&
            wakes === alert && (
              <circle key={index} cx={start.x} cy={start.y} r={9} className={styles.waking} />
            ),
        )}
        {rivalPing && (
          <circle
            key={moveTo(rivalPing)}
            cx={rivalPing.x}
            cy={rivalPing.y}
            r={9}
            className={styles.rivalPing}
          />
        )}
        {isHunt && <path ref={rival} d="M0-2.4l2.3 4h-4.6z" className={styles.rival} />}
        <circle ref={player} r={1.9} className={styles.player} />
      </g>
    </svg>
  );
});
