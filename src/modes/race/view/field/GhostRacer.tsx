import { use, useRef, type ReactNode } from 'react';
import { useBitmapSheet } from '../../../../ui/render/bitmaps';
import { useDraw, writeStyle } from '../../../../ui/render/live';
import { ScaleContext, ViewportContext } from '../../../../ui/render/Playfield';
import { between } from '../../../../world/model/geometry';
import { ghostAt, type Ghost } from '../../../../world/model/ghost';
import { positionOf } from '../../../../world/model/walker';
import { strideOf } from '../../../../world/view/drawStride';
import { GHOSTLY } from '../../../../world/view/ghost';
import { lookOf } from '../looks';
import { placeFigure, slideTo, SPRITE_SIZE } from './placeFigure';
import styles from './RacerSprite.module.css';
import { framingIn, type RaceProps } from '../selectors';

interface GhostRacerProps extends Pick<RaceProps, 'view' | 'seat'> {
  ghost: Ghost;
}

/** A ghost has one leg for each round, and starts each where the racers do. */
export function GhostRacer({ view, seat, ghost }: GhostRacerProps): ReactNode {
  const scale = use(ScaleContext);
  const viewport = use(ViewportContext);
  const sheet = useBitmapSheet(lookOf(seat).sheet, SPRITE_SIZE * scale.pixels);
  const anchor = useRef<HTMLDivElement>(null);
  const film = useRef<HTMLImageElement>(null);

  useDraw(view, (now) => {
    const { phase, rounds, roundTick, camp } = now;
    const walker = phase === 'racing' && ghostAt(ghost, rounds, roundTick);
    const start = ghostAt(ghost, rounds, 0)?.from;
    writeStyle(anchor.current, 'visibility', walker ? 'visible' : 'hidden');
    if (!walker || !start) return;
    const way = between(start, positionOf(walker));
    const at = { x: camp.x + way.x, y: camp.y + way.y };
    placeFigure({ figure: anchor.current }, scale, framingIn(now, viewport), at);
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
