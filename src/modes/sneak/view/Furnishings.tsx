import { AnimatePresence, m } from 'framer-motion';
import { use, type CSSProperties, type ReactNode } from 'react';
import { GAMBLER_SHEETS } from '../../../art/opponents/walkers';
import { FIXTURES } from '../../../art/props/fixtures';
import { ITEMS } from '../../../art/props/items';
import { CHARM_ICONS } from '../../../art/props/charms';
import { TOKENS } from '../../../art/props/tokens';
import { WALKER_CELL } from '../../../art/walker';
import { useBitmapSheet } from '../../../ui/render/bitmaps';
import { ScaleContext } from '../../../ui/render/Playfield';
import { frameStyle } from '../../../ui/render/Sprite';
import { useStore } from '../../../ui/useStore';
import { centreOf, middleOf } from '../../../world/model/geometry';
import type { District, Pickup } from '../model/district';
import { exitsByGate } from '../model/run';
import styles from './Figures.module.css';
import { at } from './placing';
import { isToken, type ViewProps } from './selectors';
import { culled } from './useCulling';

/** The things that stand still on the map: the exit, coins, tea, wards, tokens, traders and signs. */
export function Furnishings({ view, district }: ViewProps & { district: District }): ReactNode {
  const pickups = useStore(view, ({ run }) => run.pickups);
  const hasGate = useStore(view, ({ run }) => exitsByGate(run));
  const cell = WALKER_CELL.size * use(ScaleContext).pixels;
  const items = useBitmapSheet(ITEMS, cell);
  const look = useStore(view, (now) => now.gamblerLook);
  const gambler = useBitmapSheet(GAMBLER_SHEETS[look], cell);

  function pictureOf(kind: Pickup['kind']): CSSProperties {
    if (isToken(kind)) return frameStyle(TOKENS, kind);
    return kind === 'ward' ? frameStyle(CHARM_ICONS, 'paper-charm') : frameStyle(items, kind);
  }

  return (
    <>
      {hasGate && (
        <div
          className={styles.item}
          style={{ ...frameStyle(items, 'exit'), ...at(middleOf(district.exit)) }}
        />
      )}
      <AnimatePresence>
        {pickups.map(({ id, kind, tile }) => (
          <m.div
            key={id}
            className={isToken(kind) ? styles.token : styles.item}
            data-kind={kind}
            {...culled(centreOf(tile))}
            style={{ ...pictureOf(kind), ...at(centreOf(tile)) }}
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
      {district.teaSeller && (
        <div
          className={styles.walker}
          style={{ ...frameStyle(FIXTURES, 'tea-seller'), ...at(centreOf(district.teaSeller)) }}
        />
      )}
      {district.signs?.map(({ tile, text }) => (
        <p key={text} className={styles.sign} style={at({ x: tile.x + 0.5, y: tile.y })}>
          {text}
        </p>
      ))}
    </>
  );
}
