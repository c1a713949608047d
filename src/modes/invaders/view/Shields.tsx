import { use, useCallback, type CSSProperties, type ReactNode } from 'react';
import { BATTERY_CELL } from '../../../art/props/invaders';
import type { Store } from '../../../engine/store';
import { writeStyle } from '../../../ui/render/live';
import { place, ScaleContext } from '../../../ui/render/Playfield';
import { Swarm } from '../../../ui/render/Swarm';
import type { BattleView } from '../model/battle';
import { SCRAP, type Shield } from '../model/shield';
import styles from './Sky.module.css';

const shieldsIn = ({ arena }: BattleView): readonly Shield[] => arena.shields;

/** The scraps that are left as a path in the shield's cell, one rectangle to each unbroken run. */
function outline({ x, y, scraps }: Shield, unit: number): string {
  const runs: { left: number; top: number; width: number }[] = [];
  for (const scrap of scraps) {
    const left = scrap.x - x + (BATTERY_CELL.width - SCRAP.width) / 2;
    const top = scrap.y - y + (BATTERY_CELL.height - SCRAP.height) / 2;
    const run = runs.at(-1);
    if (run?.top === top && Math.abs(run.left + run.width - left) < 1) run.width += SCRAP.width;
    else runs.push({ left, top, width: SCRAP.width });
  }
  const boxes = runs.map(
    ({ left, top, width }) =>
      `M${left * unit} ${top * unit}H${(left + width) * unit}V${(top + SCRAP.height) * unit}H${left * unit}z`,
  );
  return `path("M0 0${boxes.join('')}")`;
}

export function Shields({
  view,
  look,
}: {
  view: Store<BattleView>;
  look: CSSProperties;
}): ReactNode {
  const scale = use(ScaleContext);
  const draw = useCallback(
    (element: HTMLElement, shield: Shield) => {
      place(element, scale, shield.x, shield.y);
      writeStyle(element, 'clip-path', outline(shield, scale.pixels / scale.ratio));
    },
    [scale],
  );
  return (
    <Swarm view={view} itemsIn={shieldsIn} draw={draw} className={styles.shields} style={look} />
  );
}
