import { AnimatePresence, m } from 'framer-motion';
import { use, type ReactNode } from 'react';
import { STREET_PROPS } from '../../../../art/props/street';
import { WALKER_CELL } from '../../../../art/walker';
import { useBitmapSheet } from '../../../../ui/render/bitmaps';
import { ScaleContext } from '../../../../ui/render/Playfield';
import { frameStyle } from '../../../../ui/render/Sprite';
import { units } from '../../../../ui/units';
import { useStore } from '../../../../ui/useStore';
import { centreOf, type Point } from '../../../../world/model/geometry';
import { TILE } from '../../../../world/model/tileMap';
import type { Banner, District, Lantern } from '../../model/district';
import figures from '../Figures.module.css';
import { at } from '../placing';
import type { ViewProps } from '../selectors';
import { culled } from '../useCulling';
import { GroundDrawing } from './GroundDrawing';
import { pathOf, edgeOf, poolOf } from './patches';
import { Snip } from './Snip';
import styles from './Street.module.css';

export function useStreetProps(): typeof STREET_PROPS {
  return useBitmapSheet(STREET_PROPS, WALKER_CELL.size * use(ScaleContext).pixels);
}

const FADE = { initial: { opacity: 0 }, animate: { opacity: 1 }, exit: { opacity: 0 } };

interface PieceProps {
  district: District;
  isCut: boolean;
}

function LanternLight({ district, lantern, isCut }: PieceProps & { lantern: Lantern }): ReactNode {
  const { tile, radius } = lantern;
  const pool = poolOf(district, lantern);
  return (
    <AnimatePresence initial={false}>
      <m.div key={String(isCut)} {...FADE} transition={{ duration: 0.4 }}>
        {isCut ? (
          <GroundDrawing around={tile} reach={radius} className={styles.dark}>
            <path d={pathOf(pool)} />
            <path d={edgeOf(pool)} />
          </GroundDrawing>
        ) : (
          <div
            className={styles.glow}
            {...culled(centreOf(tile), radius + 1)}
            style={{ width: units((2 * radius + 1) * TILE), ...at(centreOf(tile)) }}
          />
        )}
      </m.div>
    </AnimatePresence>
  );
}

function LanternPost({
  lantern: { tile },
  isCut,
}: {
  lantern: Lantern;
  isCut: boolean;
}): ReactNode {
  const sheet = useStreetProps();
  const frame = isCut ? 'lantern-cut' : 'lantern-lit';
  return (
    <AnimatePresence initial={false}>
      <m.div
        key={frame}
        className={figures.item}
        data-prop={frame}
        {...culled(centreOf(tile))}
        style={{ ...frameStyle(sheet, frame), ...at(centreOf(tile)) }}
        initial={isCut ? { y: '-30%' } : { scale: 1.5 }}
        animate={{ y: '0%', scale: 1 }}
        transition={{ type: 'spring', bounce: 0.5, duration: 0.5 }}
      />
      {isCut && <Snip key="snip" place={centreOf(tile)} />}
    </AnimatePresence>
  );
}

/** A banner lies along its tiles. One of a single tile continues the wall beside it. */
function lieOf({ ground }: District, tiles: readonly Point[]): 'across' | 'down' {
  const [columns, rows] = [new Set(tiles.map(({ x }) => x)), new Set(tiles.map(({ y }) => y))];
  if (columns.size !== rows.size) return columns.size > rows.size ? 'across' : 'down';
  return tiles.some(({ x, y }) => ground.isSolid(x - 1, y)) ? 'across' : 'down';
}

function BannerCloth({ district, banner, isCut }: PieceProps & { banner: Banner }): ReactNode {
  const sheet = useStreetProps();
  const lie = lieOf(district, banner.tiles);
  const frame = isCut ? (`banner-${lie}-cut` as const) : (`banner-${lie}` as const);
  const axis = lie === 'across' ? 'scaleX' : 'scaleY';
  return banner.tiles.map((tile) => (
    <AnimatePresence key={`${tile.x} ${tile.y}`} initial={false}>
      <m.div
        key={frame}
        className={figures.item}
        data-prop={frame}
        style={{ ...frameStyle(sheet, frame), ...at(centreOf(tile)) }}
        {...culled(centreOf(tile))}
        initial={{ [axis]: 0.4 }}
        animate={{ [axis]: 1 }}
        exit={{ opacity: 0 }}
        transition={{ duration: 0.35, ease: 'backOut' }}
      />
      {isCut && <Snip key="snip" place={centreOf(tile)} />}
    </AnimatePresence>
  ));
}

/** What scissors can cut: the lanterns, with their light or their dark, and the banners. */
export function Fittings({ view, district }: ViewProps & { district: District }): ReactNode {
  const cut = useStore(view, ({ run }) => run.kit?.cut);
  const isCut = ({ id }: Lantern | Banner): boolean => cut?.includes(id) ?? false;
  return (
    <>
      {district.lanterns.map((one) => (
        <LanternLight key={one.id} district={district} lantern={one} isCut={isCut(one)} />
      ))}
      {district.lanterns.map((one) => (
        <LanternPost key={one.id} lantern={one} isCut={isCut(one)} />
      ))}
      {district.banners.map((one) => (
        <BannerCloth key={one.id} district={district} banner={one} isCut={isCut(one)} />
      ))}
    </>
  );
}
