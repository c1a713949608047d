import { use, useRef, type ReactNode } from 'react';
import { useBitmapSheet } from '../../../ui/bitmaps';
import { useDraw, writeStyle } from '../../../ui/live';
import { place, ScaleContext } from '../../../ui/Playfield';
import { sheetStyle } from '../../../ui/Sprite';
import { ghostAt, type Ghost } from '../../../world/model/ghost';
import { positionOf } from '../../../world/model/walker';
import { drawStride } from '../../../world/view/drawStride';
import { GHOSTLY } from '../../../world/view/ghost';
import type { RaceActor } from '../model/raceMachine';
import { onStage } from './framing';
import { lookOf } from './looks';
import { SMALLEST, SPRITE_SIZE } from './RacerSprite';
import styles from './RacerSprite.module.css';
import { framingIn, momentIn } from './selectors';

/** The ghost's legs are rounds, and its places are counted from each round's start. */
export function GhostRacer({ actor, ghost }: { actor: RaceActor; ghost: Ghost }): ReactNode {
  const scale = use(ScaleContext);
  const sheet = useBitmapSheet(lookOf(0).sheet, SPRITE_SIZE * scale.pixels);
  const anchor = useRef<HTMLDivElement>(null);
  const sprite = useRef<HTMLDivElement>(null);

  useDraw(actor, (snapshot) => {
    const { match, meadow } = snapshot.context;
    const isRacing = momentIn(snapshot) === 'racing';
    const walker = isRacing && ghostAt(ghost, match.rounds, meadow.tick - meadow.roundStart);
    const camp = meadow.racers[0]?.path[0];
    writeStyle(anchor.current, 'visibility', walker ? 'visible' : 'hidden');
    if (!walker || !camp) return;
    const [framing, away] = [framingIn(snapshot), positionOf(walker)];
    const { x, y } = onStage(framing, { x: camp.x + away.x, y: camp.y + away.y });
    place(anchor.current, scale, x, y);
    writeStyle(anchor.current, '--size', Math.max(SMALLEST, framing.zoom).toFixed(2));
    drawStride(sprite.current, sheet, walker);
  });

  return (
    <div ref={anchor} data-entity="ghost" className={styles.racer}>
      <div ref={sprite} className={styles.sprite} style={{ ...sheetStyle(sheet), ...GHOSTLY }} />
    </div>
  );
}
