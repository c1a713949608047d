import { use, useRef, type ReactNode } from 'react';
import { useBitmapSheet } from '../../../ui/render/bitmaps';
import { useDraw, writeStyle } from '../../../ui/render/live';
import { ScaleContext } from '../../../ui/render/Playfield';
import { between } from '../../../world/model/geometry';
import { ghostAt, type Ghost } from '../../../world/model/ghost';
import { positionOf } from '../../../world/model/walker';
import { strideOf } from '../../../world/view/drawStride';
import { GHOSTLY } from '../../../world/view/ghost';
import type { RaceActor } from '../model/raceMachine';
import { lookOf } from './looks';
import { placeFigure, slideTo, SPRITE_SIZE } from './placeFigure';
import styles from './RacerSprite.module.css';
import { framingIn, momentIn } from './selectors';

/** The ghost's legs are rounds, and it starts each where the racers do. */
export function GhostRacer({ actor, ghost }: { actor: RaceActor; ghost: Ghost }): ReactNode {
  const scale = use(ScaleContext);
  const sheet = useBitmapSheet(lookOf(0).sheet, SPRITE_SIZE * scale.pixels);
  const anchor = useRef<HTMLDivElement>(null);
  const film = useRef<HTMLImageElement>(null);

  useDraw(actor, (snapshot) => {
    const { match, meadow } = snapshot.context;
    const isRacing = momentIn(snapshot) === 'racing';
    const walker = isRacing && ghostAt(ghost, match.rounds, meadow.tick - meadow.roundStart);
    const camp = meadow.racers[0]?.path[0];
    const start = ghostAt(ghost, match.rounds, 0)?.from;
    writeStyle(anchor.current, 'visibility', walker ? 'visible' : 'hidden');
    if (!walker || !camp || !start) return;
    const way = between(start, positionOf(walker));
    const at = { x: camp.x + way.x, y: camp.y + way.y };
    placeFigure({ figure: anchor.current }, scale, framingIn(snapshot), at);
    slideTo(film.current, sheet, `${walker.facing}-${strideOf(walker)}`);
  });

  return (
    <div ref={anchor} data-entity="ghost" className={styles.racer}>
      <div className={styles.sprite}>
        <img ref={film} src={sheet.url} alt="" draggable={false} style={GHOSTLY} />
      </div>
    </div>
  );
}
