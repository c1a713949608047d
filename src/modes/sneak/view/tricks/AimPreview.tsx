import type { ReactNode } from 'react';
import { useStore } from '../../../../ui/useStore';
import { centreOf, type Point } from '../../../../world/model/geometry';
import type { District } from '../../model/district';
import { TRICKS } from '../../model/tricks/kit';
import type { Preview } from '../../model/tricks/preview';
import type { ViewProps } from '../selectors';
import styles from './Aim.module.css';
import { GroundDrawing } from './GroundDrawing';
import { pathOf, edgeOf, poolOf } from './patches';
import { aimIn, usePreview } from './preview';
import { flightAt } from './Rocks';

const ARC_DOTS = 10;

function Throw({ from, to }: { from: Point; to: Point }): ReactNode {
  const { x, y } = centreOf(to);
  return (
    <>
      <circle cx={x} cy={y} r={TRICKS.rock.earshot} className={styles.earshot} />
      {Array.from({ length: ARC_DOTS - 1 }, (_, dot) => {
        const point = flightAt({ from, to }, (dot + 1) / ARC_DOTS);
        return <circle key={dot} cx={point.x} cy={point.y} r={0.11} className={styles.dot} />;
      })}
    </>
  );
}

interface PatchProps {
  tiles: readonly Point[];
  className: string | undefined;
  isCased?: boolean;
}

function Patch({ tiles, className, isCased = false }: PatchProps): ReactNode {
  return (
    <g className={className}>
      <path d={pathOf(tiles)} stroke="none" />
      {isCased && <path d={edgeOf(tiles)} className={styles.casing} />}
      <path d={edgeOf(tiles)} fill="none" />
    </g>
  );
}

function reachOf({ shape, target, tiles }: Preview): number {
  if (target.is === 'lantern') return target.lantern.radius;
  return shape === 'rock' ? Math.max(TRICKS.rock.earshot, TRICKS.rock.range) : tiles.length;
}

/** Where the trick that is being aimed will land, and how far it will reach. */
export function AimPreview({ view, district }: ViewProps & { district: District }): ReactNode {
  const preview = usePreview(view, aimIn);
  const from = useStore(view, ({ run }) => (run.kit?.aiming === 'rock' ? run.player.to : null));
  const first = preview?.tiles[0];
  if (!preview || !first) return null;
  const { target, tiles, refusal } = preview;
  return (
    <GroundDrawing
      around={first}
      reach={reachOf(preview)}
      className={refusal ? styles.futile : styles.aim}
    >
      {target.is === 'lantern' && (
        <Patch tiles={poolOf(district, target.lantern)} className={styles.pool} />
      )}
      {from && <Throw from={from} to={first} />}
      <Patch
        tiles={tiles}
        className={target.is === 'ground' ? styles.target : styles.frame}
        isCased
      />
    </GroundDrawing>
  );
}
