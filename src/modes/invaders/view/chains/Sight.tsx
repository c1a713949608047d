import { use, useRef, type ReactNode } from 'react';
import type { Store } from '../../../../engine/store';
import { useDraw, writeAttribute, writeStyle } from '../../../../ui/render/live';
import { place, ScaleContext, translation } from '../../../../ui/render/Playfield';
import { STAGE } from '../../../../ui/units';
import type { BattleView } from '../../model/battle';
import { MUZZLE_Y } from '../../model/cannon';
import { COLUMN_WIDTH, type Flock, type Spirit } from '../../model/chains/flock';
import { MIDDLE } from '../../model/field';
import styles from './ChainSky.module.css';
import { chainsIn } from './figures';
import { previewIn } from './preview';

/** The beam is drawn this long, and then stretched. */
const BEAM_LENGTH = 100;
/** Each cell is drawn this much smaller, and its round stroke makes that up. */
const INSET = 7;

/** The group's cells, as if the formation were in the middle and its top row at `rowHeight`. */
function outline(group: readonly Spirit[], { rowHeight }: Flock): string {
  const boxes = group.map(({ column, row, reach }) => {
    const [width, height] = [
      (2 * reach + 1) * COLUMN_WIDTH - 2 * INSET,
      (2 * reach + 1) * rowHeight - 2 * INSET,
    ];
    const [left, top] = [
      MIDDLE + column * COLUMN_WIDTH - width / 2,
      (row + 1) * rowHeight - height / 2,
    ];
    return `M${left} ${top}h${width}v${height}h${-width}z`;
  });
  return boxes.join('');
}

/** A beam up from the cannon, and a frame round the group that it points at. Both are gold if a lit square would chain. */
export function Sight({ view }: { view: Store<BattleView> }): ReactNode {
  const scale = use(ScaleContext);
  const sight = useRef<HTMLDivElement>(null);
  const beam = useRef<HTMLDivElement>(null);
  const carrier = useRef<HTMLDivElement>(null);
  const frame = useRef<SVGSVGElement>(null);

  useDraw(view, (now) => {
    const [arena, preview] = [chainsIn(now), previewIn(now)];
    const state = preview && (preview.isReady ? 'ready' : 'waiting');
    writeAttribute(sight.current, 'data-sight', state ?? 'none');
    if (!arena || !preview) return;
    const { rack, cannon } = arena;
    const { y, reach } = preview.target;
    const top = y + (reach + 0.5) * rack.rowHeight;
    const stretch = Math.max(0, MUZZLE_Y - top) / BEAM_LENGTH;
    writeStyle(
      beam.current,
      'transform',
      `${translation(scale, cannon.x, top)} scaleY(${stretch})`,
    );
    // The frame moves as a layer, so a formation that only sways repaints nothing.
    place(carrier.current, scale, rack.x - MIDDLE, rack.y - rack.rowHeight);
    const path = outline(preview.group, rack);
    for (const stroke of frame.current?.children ?? [])
      writeAttribute(stroke as SVGElement, 'd', path);
  });

  return (
    <div ref={sight} className={styles.sight}>
      <div ref={beam} className={styles.beam} />
      <div ref={carrier} className={styles.carrier}>
        <svg
          ref={frame}
          viewBox={`0 0 ${STAGE.width} ${STAGE.height}`}
          preserveAspectRatio="none"
          aria-hidden
        >
          <path strokeWidth={2 * INSET + 8} />
          <path strokeWidth={2 * INSET + 2} />
        </svg>
      </div>
    </div>
  );
}
