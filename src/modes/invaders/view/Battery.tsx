import { use, useRef, type ReactNode } from 'react';
import { BATTERY, BATTERY_CELL } from '../../../art/props/invaders';
import type { Store } from '../../../engine/store';
import keyCap from '../../../ui/KeyCap.module.css';
import { useBitmapSheet } from '../../../ui/render/bitmaps';
import { useDraw, writeAttribute, writeStyle } from '../../../ui/render/live';
import { place, ScaleContext } from '../../../ui/render/Playfield';
import { framePosition, frameStyle, sheetStyle } from '../../../ui/render/Sprite';
import { Token } from '../../../ui/pouch/Token';
import { SHAPE_OF, SQUARES } from '../model/board';
import { FIELD } from '../model/field';
import type { BattleView } from '../model/battle';
import { wantedIn } from './chains/preview';
import { cannonFrame } from './looks';
import { Shields } from './Shields';
import styles from './Sky.module.css';
import { useSquareCap } from './squareKeys';

/** The echo copies the lit squares under the cannon. This margin keeps three of them on the stage. */
const ECHO_MARGIN = { plain: 56, shaped: 112 } as const;

export interface BatteryProps {
  view: Store<BattleView>;
  /** Draws a dome over the cannon. */
  warded?: boolean | undefined;
  /** The echo shows each square's shape, and marks those that would chain. */
  shaped: boolean;
}

/** The shields, the saucer, and the cannon with the lit numbers under it. */
export function Battery({ view, warded, shaped }: BatteryProps): ReactNode {
  const scale = use(ScaleContext);
  const cap = useSquareCap(shaped);
  const { width, height } = BATTERY_CELL;
  const sheet = useBitmapSheet(BATTERY, width * scale.pixels, height * scale.pixels);
  const cannon = useRef<HTMLDivElement>(null);
  const echo = useRef<HTMLDivElement>(null);
  const saucer = useRef<HTMLDivElement>(null);

  useDraw(view, (now) => {
    const { arena } = now;
    const { x } = arena.cannon;
    place(cannon.current, scale, x, FIELD.ground + 1);
    writeStyle(cannon.current, 'background-position', framePosition(sheet, cannonFrame(arena)));
    const margin = ECHO_MARGIN[shaped ? 'shaped' : 'plain'];
    const echoX = Math.max(FIELD.left + margin, Math.min(FIELD.right - margin, x));
    place(echo.current, scale, echoX, FIELD.ground);
    writeAttribute(echo.current, 'data-numbers', arena.board.lit.join(' '));
    if (shaped) writeAttribute(echo.current, 'data-wanted', wantedIn(now));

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
          <span key={square} data-shape={shaped ? SHAPE_OF[square] : undefined}>
            {/* `KeyCap` itself shows nothing on a touch screen, where the number is still needed. */}
            {shaped ? <kbd className={keyCap.cap}>{cap(square)}</kbd> : cap(square)}
            {shaped && <Token shape={SHAPE_OF[square]} />}
          </span>
        ))}
      </div>
    </>
  );
}
