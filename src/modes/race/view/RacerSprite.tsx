import { useSelector } from '@xstate/react';
import { use, useRef, type ReactNode } from 'react';
import { useBitmapSheet } from '../../../ui/bitmaps';
import { useDraw, writeStyle } from '../../../ui/live';
import { place, ScaleContext } from '../../../ui/Playfield';
import { sheetStyle } from '../../../ui/Sprite';
import { positionOf } from '../../../world/model/walker';
import { drawStride } from '../../../world/view/drawStride';
import { PingMark } from '../../../world/view/PingMark';
import { racerIn } from '../model/meadow';
import type { RaceActor } from '../model/raceMachine';
import { onStage } from './framing';
import { lookOf, seatStyle } from './looks';
import styles from './RacerSprite.module.css';
import { framingIn } from './selectors';

/** In stage units. */
export const SPRITE_SIZE = 56;
/** A racer shrinks no further than this, however far the camera pulls back. */
export const SMALLEST = 0.55;

export function RacerSprite({ actor, seat }: { actor: RaceActor; seat: number }): ReactNode {
  const scale = use(ScaleContext);
  const { sheet: source, nudge } = lookOf(seat);
  const sheet = useBitmapSheet(source, SPRITE_SIZE * scale.pixels);
  const name = useSelector(actor, ({ context }) => racerIn(context.meadow, seat)?.name);
  const ping = useSelector(actor, ({ context }) => racerIn(context.meadow, seat)?.ping);
  const hasWon = useSelector(actor, ({ context }) => context.meadow.winners.includes(seat));
  const anchor = useRef<HTMLDivElement>(null);
  const sprite = useRef<HTMLDivElement>(null);

  useDraw(actor, (snapshot) => {
    const walker = racerIn(snapshot.context.meadow, seat)?.walker;
    if (!walker) return;
    const [framing, position] = [framingIn(snapshot), positionOf(walker)];
    const { x, y } = onStage(framing, { x: position.x + nudge.x, y: position.y + nudge.y });
    place(anchor.current, scale, x, y);
    writeStyle(anchor.current, '--size', Math.max(SMALLEST, framing.zoom).toFixed(2));
    drawStride(sprite.current, sheet, walker, hasWon ? 'down' : walker.facing);
  });

  return (
    <div
      ref={anchor}
      data-entity="player"
      data-won={hasWon}
      className={styles.racer}
      style={{ ...seatStyle(seat), zIndex: Math.round(nudge.y * 100) + 50 }}
    >
      {ping && <PingMark key={ping.tick} warmth={ping.warmth} />}
      <div ref={sprite} className={styles.sprite} style={sheetStyle(sheet)} />
      <bdi
        className={styles.name}
        data-side={nudge.x < 0 ? 'left' : 'right'}
        data-low={nudge.y > 0}
      >
        {name}
      </bdi>
    </div>
  );
}
