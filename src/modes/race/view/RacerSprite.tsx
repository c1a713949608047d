import { useSelector } from '@xstate/react';
import { use, useRef, type ReactNode } from 'react';
import { useBitmapSheet } from '../../../ui/render/bitmaps';
import { useDraw, writeAttribute } from '../../../ui/render/live';
import { ScaleContext } from '../../../ui/render/Playfield';
import { positionOf } from '../../../world/model/walker';
import { strideOf } from '../../../world/view/drawStride';
import { PingMark } from '../../../world/view/PingMark';
import { includesPerson } from '../model/match';
import { racerIn } from '../model/meadow';
import type { RaceActor } from '../model/raceMachine';
import { canPing } from '../model/racer';
import { lookOf, seatStyle } from './looks';
import { placeFigure, slideTo, SPRITE_SIZE } from './placeFigure';
import styles from './RacerSprite.module.css';
import { framingIn } from './selectors';

export function RacerSprite({ actor, seat }: { actor: RaceActor; seat: number }): ReactNode {
  const scale = use(ScaleContext);
  const { sheet: source, nudge } = lookOf(seat);
  const sheet = useBitmapSheet(source, SPRITE_SIZE * scale.pixels);
  const name = useSelector(actor, ({ context }) => racerIn(context.meadow, seat)?.name);
  const ping = useSelector(actor, ({ context }) => racerIn(context.meadow, seat)?.ping);
  const hasWon = useSelector(actor, ({ context }) => context.meadow.winners.includes(seat));
  const anchor = useRef<HTMLDivElement>(null);
  const label = useRef<HTMLDivElement>(null);
  const film = useRef<HTMLImageElement>(null);

  useDraw(actor, (snapshot) => {
    const { meadow, match } = snapshot.context;
    const racer = racerIn(meadow, seat);
    if (!racer) return;
    const { walker } = racer;
    const { x, y } = positionOf(walker);
    const at = { x: x + nudge.x, y: y + nudge.y };
    placeFigure({ figure: anchor.current, label: label.current }, scale, framingIn(snapshot), at);
    slideTo(film.current, sheet, `${hasWon ? 'down' : walker.facing}-${strideOf(walker)}`);
    if (!includesPerson(match, [seat])) return;
    const isReady = canPing(racer, meadow.tick, meadow.tuning.pingTicks);
    writeAttribute(label.current, 'data-ping', isReady ? 'ready' : 'cooling');
  });

  const depth = Math.round(nudge.y * 100) + 50;
  return (
    <div style={seatStyle(seat)}>
      <div
        ref={anchor}
        data-entity="player"
        data-glides
        data-won={hasWon}
        className={styles.racer}
        style={{ zIndex: depth }}
      >
        <div className={styles.sprite}>
          <img ref={film} src={sheet.url} alt="" draggable={false} />
        </div>
      </div>
      <div ref={label} data-glides className={styles.racer} style={{ zIndex: 100 + depth }}>
        {ping && (
          <span className={styles.feet}>
            <PingMark key={ping.tick} warmth={ping.warmth} />
          </span>
        )}
        <bdi
          className={styles.name}
          data-side={nudge.x < 0 ? 'left' : 'right'}
          data-low={nudge.y > 0}
        >
          {name}
        </bdi>
      </div>
    </div>
  );
}
