import { use, useRef, type ReactNode } from 'react';
import { BATTERY, BATTERY_CELL } from '../../../art/props/invaders';
import type { Store } from '../../../engine/store';
import { useBitmapSheet } from '../../../ui/render/bitmaps';
import { useDraw, writeAttribute, writeStyle } from '../../../ui/render/live';
import { place, ScaleContext } from '../../../ui/render/Playfield';
import { usePrompts } from '../../../ui/prompts';
import { framePosition, frameStyle, sheetStyle } from '../../../ui/render/Sprite';
import { SQUARES } from '../model/board';
import { FIELD } from '../model/field';
import type { BattleView } from '../model/battle';
import { cannonFrame } from './looks';
import { Shields } from './Shields';
import styles from './Sky.module.css';

const CANNON_MIDDLE = FIELD.ground + 1 - BATTERY_CELL.height / 2;
/** Keeps three echoed numbers on the stage when the cannon is at its edge. */
const ECHO_MARGIN = 56;

export interface BatteryProps {
  view: Store<BattleView>;
  /** Draws a dome over the cannon. */
  warded?: boolean | undefined;
}

/** The shields, the saucer, and the cannon with the lit numbers under it. */
export function Battery({ view, warded }: BatteryProps): ReactNode {
  const scale = use(ScaleContext);
  const { cap } = usePrompts();
  const { width, height } = BATTERY_CELL;
  const sheet = useBitmapSheet(BATTERY, width * scale.pixels, height * scale.pixels);
  const cannon = useRef<HTMLDivElement>(null);
  const echo = useRef<HTMLDivElement>(null);
  const saucer = useRef<HTMLDivElement>(null);

  useDraw(view, ({ arena }) => {
    const { x } = arena.cannon;
    place(cannon.current, scale, x, CANNON_MIDDLE);
    writeStyle(cannon.current, 'background-position', framePosition(sheet, cannonFrame(arena)));
    const echoX = Math.max(FIELD.left + ECHO_MARGIN, Math.min(FIELD.right - ECHO_MARGIN, x));
    place(echo.current, scale, echoX, FIELD.ground);
    writeAttribute(echo.current, 'data-numbers', arena.board.lit.join(' '));

    const way = arena.saucer && (arena.saucer.speed > 0 ? 'right' : 'left');
    writeAttribute(saucer.current, 'data-way', way ?? 'away');
    if (arena.saucer) place(saucer.current, scale, arena.saucer.x, arena.saucer.y);
  });

  return (
    <>
      <Shields view={view} look={frameStyle(sheet, 'shield')} />
      <div ref={saucer} className={styles.saucer}>
        <div style={frameStyle(sheet, 'saucer')} />
      </div>
      <div ref={cannon} data-entity="cannon" className={styles.cannon} style={sheetStyle(sheet)}>
        {warded && <div className={styles.ward} />}
      </div>
      <div ref={echo} className={styles.echo} aria-hidden>
        {SQUARES.map((square) => (
          <span key={square}>{cap(square)}</span>
        ))}
      </div>
    </>
  );
}
