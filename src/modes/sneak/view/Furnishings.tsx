import { useSelector } from '@xstate/react';
import { AnimatePresence, m } from 'framer-motion';
import { use, type CSSProperties, type ReactNode } from 'react';
import { GAMBLER_SHEET } from '../../../art/opponents/walkers';
import { ITEMS } from '../../../art/props/items';
import { WALKER_CELL } from '../../../art/walker';
import { useBitmapSheet } from '../../../ui/bitmaps';
import { ScaleContext } from '../../../ui/Playfield';
import { frameStyle } from '../../../ui/Sprite';
import { units } from '../../../ui/units';
import { centreOf, middleOf, type Point } from '../../../world/model/geometry';
import { TILE } from '../../../world/model/tileMap';
import type { District } from '../model/district';
import type { SneakActor } from '../model/sneakMachine';
import styles from './Figures.module.css';

function at({ x, y }: Point): CSSProperties {
  return { marginLeft: units(x * TILE), marginTop: units(y * TILE) };
}

/** What stands still on the map: the exit, coins, tea and the gambler. */
export function Furnishings({
  actor,
  district,
}: {
  actor: SneakActor;
  district: District;
}): ReactNode {
  const pickups = useSelector(actor, ({ context }) => context.run.pickups);
  const cell = WALKER_CELL.size * use(ScaleContext).pixels;
  const items = useBitmapSheet(ITEMS, cell);
  const gambler = useBitmapSheet(GAMBLER_SHEET, cell);
  return (
    <>
      <div
        className={styles.item}
        style={{ ...frameStyle(items, 'exit'), ...at(middleOf(district.exit)) }}
      />
      <AnimatePresence>
        {pickups.map(({ id, kind, tile }) => (
          <m.div
            key={id}
            className={styles.item}
            style={{ ...frameStyle(items, kind), ...at(centreOf(tile)) }}
            exit={{ y: '-90%', scale: 1.5, opacity: [1, 1, 0], transition: { duration: 0.4 } }}
          />
        ))}
      </AnimatePresence>
      {district.gambler && (
        <div
          className={styles.walker}
          style={{ ...frameStyle(gambler, 'down-still'), ...at(centreOf(district.gambler)) }}
        />
      )}
    </>
  );
}
