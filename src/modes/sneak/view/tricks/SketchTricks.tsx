import { memo, type ReactNode } from 'react';
import type { Shape } from '../../../../rules/janken';
import { useStore } from '../../../../ui/useStore';
import { isToken, type ViewProps } from '../selectors';
import { pathOf } from './patches';
import styles from './SketchTricks.module.css';

/** The tokens' own outlines, at their plainest. */
const OUTLINES: Record<Shape, string> = {
  rock: 'M-1.6.4l.5-1.4l1.4-.5l1.3 1.2l-.4 1.6h-2.2z',
  paper: 'M-1.2-1.6h2.4v3.2h-2.4z',
  scissors: 'M0-.8l1.1-1.1l.8.8L.8 0l1.1 1.1l-.8.8L0 .8l-1.1 1.1l-.8-.8L-.8 0l-1.1-1.1l.8-.8z',
};
const SPARK = 'M0-2Q.3-.3 2 0Q.3.3 0 2Q-.3.3-2 0Q-.3-.3 0-2z';

/** The lanterns, whole banners and spare tokens, for the sketch map. */
export const SketchTricks = memo(function SketchTricks({ view }: ViewProps): ReactNode {
  const { lanterns, banners } = useStore(view, ({ run }) => run.district);
  const pickups = useStore(view, ({ run }) => run.pickups);
  const cut = useStore(view, ({ run }) => run.kit?.cut);
  const cloth = banners.flatMap(({ id, tiles }) => (cut?.includes(id) ? [] : tiles));
  return (
    <g className={styles.marks}>
      <path d={pathOf(cloth)} transform="translate(-0.5 -0.5)" className={styles.banner} />
      {lanterns.map(({ id, tile }) => (
        <path
          key={id}
          d={SPARK}
          transform={`translate(${tile.x} ${tile.y})`}
          className={cut?.includes(id) ? styles.cut : styles.lit}
        />
      ))}
      {pickups.map(
        ({ id, kind, tile }) =>
          isToken(kind) && (
            <path
              key={id}
              d={OUTLINES[kind]}
              transform={`translate(${tile.x} ${tile.y})`}
              className={styles[kind]}
            />
          ),
      )}
    </g>
  );
});
