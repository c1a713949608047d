import { useReducedMotionConfig } from 'framer-motion';
import { use, useCallback, type CSSProperties, type ReactNode } from 'react';
import type { Sheet } from '../../../../art/sheet';
import type { Store } from '../../../../engine/store';
import { useBitmapSheet } from '../../../../ui/render/bitmaps';
import { writeStyle } from '../../../../ui/render/live';
import { ScaleContext, translation } from '../../../../ui/render/Playfield';
import { framePosition, sheetStyle } from '../../../../ui/render/Sprite';
import { Swarm, type SwarmProps } from '../../../../ui/render/Swarm';
import { units } from '../../../../ui/units';
import type { BattleView } from '../../model/battle';
import styles from './ChainSky.module.css';
import { chainsIn, type Figure, type FiguresIn } from './figures';

export interface SpritesProps<Frame extends string> extends Pick<
  SwarmProps<BattleView, never>,
  'driftIn' | 'swayIn'
> {
  view: Store<BattleView>;
  sheet: Sheet<Frame>;
  /** The side of a cell, in stage units. */
  cell: number;
  figuresIn: FiguresIn<Frame>;
  entity?: string;
}

/** A swarm of sprites that can also turn, swell and fade. */
export function Sprites<Frame extends string>(props: SpritesProps<Frame>): ReactNode {
  const { sheet, cell, figuresIn, ...swarm } = props;
  const fieldScale = use(ScaleContext);
  const isStill = useReducedMotionConfig() ?? false;
  const bitmap = useBitmapSheet(sheet, cell * fieldScale.pixels);

  const draw = useCallback(
    (element: HTMLElement, { frame, x, y, scale = 1, turn = 0, opacity = 1 }: Figure<Frame>) => {
      const pose = isStill ? '' : ` rotate(${turn}deg) scale(${scale})`;
      writeStyle(element, 'transform', translation(fieldScale, x, y) + pose);
      writeStyle(element, 'opacity', String(opacity));
      writeStyle(element, 'background-position', framePosition(sheet, frame));
    },
    [fieldScale, sheet, isStill],
  );

  function itemsIn(view: BattleView): readonly Figure<Frame>[] {
    const arena = chainsIn(view);
    return arena ? figuresIn(arena, isStill) : [];
  }

  const style = { ...sheetStyle(bitmap), '--cell': units(cell) } as CSSProperties;
  return (
    <Swarm {...swarm} itemsIn={itemsIn} draw={draw} className={styles.figures} style={style} />
  );
}
