import { use, useRef, type ReactNode } from 'react';
import { useBitmapSheet } from '../../../../ui/render/bitmaps';
import { useDraw, writeAttribute } from '../../../../ui/render/live';
import { ScaleContext, ViewportContext } from '../../../../ui/render/Playfield';
import { useStore } from '../../../../ui/useStore';
import { strideOf } from '../../../../world/view/drawStride';
import { PingMark } from '../../../../world/view/PingMark';
import { includesPerson } from '../../model/match';
import { racerIn } from '../../model/meadow';
import { placeOf } from '../../model/meadowView';
import { onStage } from './framing';
import { lookOf, seatStyle } from '../looks';
import { cornerOf, placeFigure, slideTo, SPRITE_SIZE } from './placeFigure';
import styles from './RacerSprite.module.css';
import { framingIn, peopleIn, type RaceProps } from '../selectors';

/** Nobody else's figure, and no name or ping, may hide someone who plays at this screen. */
const LAYERS = { other: { figure: 0, label: 100 }, local: { label: 200, figure: 300 } };

/** The figure of the racer in `seat`, which need not be the screen's own. */
export function RacerSprite({ view, seat }: Pick<RaceProps, 'view' | 'seat'>): ReactNode {
  const scale = use(ScaleContext);
  const viewport = use(ViewportContext);
  const { sheet: source, nudge } = lookOf(seat);
  const sheet = useBitmapSheet(source, SPRITE_SIZE * scale.pixels);
  const name = useStore(view, (now) => racerIn(now, seat)?.name);
  const ping = useStore(view, (now) => racerIn(now, seat)?.ping);
  const hasWon = useStore(view, ({ winners }) => winners.includes(seat));
  const isLocal = useStore(view, (now) => peopleIn(now).some((one) => one.seat === seat));
  const anchor = useRef<HTMLDivElement>(null);
  const label = useRef<HTMLDivElement>(null);
  const tag = useRef<HTMLElement>(null);
  const film = useRef<HTMLImageElement>(null);

  useDraw(view, (now) => {
    const racer = racerIn(now, seat);
    if (!racer) return;
    const { walker, canPing } = racer;
    const { x, y } = placeOf(racer);
    const at = { x: x + nudge.x, y: y + nudge.y };
    const framing = framingIn(now, viewport);
    placeFigure({ figure: anchor.current, label: label.current }, scale, framing, at);
    // In a room the others often stand at the stage's edge, where a long name must turn inward.
    const corner = cornerOf(
      nudge,
      framing.edge,
      now.sharedScreen ? undefined : onStage(framing, at),
    );
    writeAttribute(tag.current, 'data-side', corner.side);
    writeAttribute(tag.current, 'data-low', String(corner.isLow));
    slideTo(film.current, sheet, `${hasWon ? 'down' : walker.facing}-${strideOf(walker)}`);
    if (canPing === null || !includesPerson(now, [seat])) return;
    writeAttribute(label.current, 'data-ping', canPing ? 'ready' : 'cooling');
  });

  const depth = Math.round(nudge.y * 100) + 50;
  const layers = isLocal ? LAYERS.local : LAYERS.other;
  return (
    <div style={seatStyle(seat)}>
      <div
        ref={anchor}
        data-entity="player"
        data-glides
        data-won={hasWon}
        className={styles.racer}
        style={{ zIndex: layers.figure + depth }}
      >
        <div className={styles.sprite}>
          <img ref={film} src={sheet.url} alt="" draggable={false} />
        </div>
      </div>
      <div
        ref={label}
        data-glides
        className={styles.racer}
        style={{ zIndex: layers.label + depth }}
      >
        {ping && (
          <span className={styles.feet}>
            <PingMark key={ping.tick} warmth={ping.warmth} />
          </span>
        )}
        <bdi ref={tag} className={styles.name}>
          {name}
        </bdi>
      </div>
    </div>
  );
}
