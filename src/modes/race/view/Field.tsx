import { shallowEqual, useSelector } from '@xstate/react';
import { memo, use, useCallback, useRef, type CSSProperties, type ReactNode } from 'react';
import { PLATFORM } from '../../../art/props/platform';
import { NIGHT_GRASS } from '../../../art/tiles/meadow';
import { DIRECTIONS } from '../../../engine/directions';
import { useDraw, writeStyle } from '../../../ui/live';
import { place, Playfield, ScaleContext } from '../../../ui/Playfield';
import { Swarm } from '../../../ui/Swarm';
import { units } from '../../../ui/units';
import { centreOf, type Point } from '../../../world/model/geometry';
import { GhostContext } from '../../../world/view/ghost';
import { goalOf, type Footprint } from '../model/meadow';
import type { RaceActor } from '../model/raceMachine';
import styles from './Field.module.css';
import { BLOCK, onStage } from './framing';
import { GhostRacer } from './GhostRacer';
import { Lantern } from './Lantern';
import { lookOf } from './looks';
import { RacerSprite } from './RacerSprite';
import { framingIn, type RaceSnapshot } from './selectors';

/** Blocks after which the unlit grass repeats. */
const GRASS_REPEAT = 5;

function at(tile: Point): CSSProperties {
  const { x, y } = centreOf(tile);
  return { left: units(x * BLOCK), top: units(y * BLOCK) };
}

const footprintsIn = ({ context }: RaceSnapshot): readonly Footprint[] => context.meadow.footprints;

/** The goal reaches the page only once it has been found. */
function foundGoalIn({ context: { meadow } }: RaceSnapshot): Point | undefined {
  return meadow.winners.length > 0 ? goalOf(meadow) : undefined;
}

function Ground({ actor, seats }: { actor: RaceActor; seats: number[] }): ReactNode {
  const scale = use(ScaleContext);
  const camera = useRef<HTMLDivElement>(null);
  const grass = useRef<HTMLDivElement>(null);
  const watchers = useSelector(actor, ({ context }) => context.meadow.watchers);
  const found = useSelector(actor, foundGoalIn);

  useDraw(actor, (snapshot) => {
    const framing = framingIn(snapshot);
    const origin = onStage(framing, { x: 0, y: 0 });
    const pixels = (length: number): number => Math.round(length * scale.pixels) / scale.ratio;
    const move = `translate(${pixels(origin.x)}px,${pixels(origin.y)}px) scale(${framing.zoom})`;
    writeStyle(camera.current, 'transform', move);
    const snap = (blocks: number): number => Math.round(blocks / GRASS_REPEAT) * GRASS_REPEAT;
    place(grass.current, scale, snap(framing.centre.x) * BLOCK, snap(framing.centre.y) * BLOCK);
  });

  const drawFootprint = useCallback((element: HTMLElement, { seat, tile, facing }: Footprint) => {
    const { colour, nudge } = lookOf(seat);
    const { x, y } = centreOf(tile);
    const [left, top] = [units((x + nudge.x) * BLOCK), units((y + nudge.y) * BLOCK)];
    writeStyle(element, 'translate', `${left} ${top}`);
    writeStyle(element, 'rotate', `${DIRECTIONS.indexOf(facing) * 90}deg`);
    writeStyle(element, 'color', colour);
  }, []);

  return (
    <div ref={camera} className={styles.camera}>
      <div
        ref={grass}
        className={styles.grass}
        style={{ backgroundImage: `url("${NIGHT_GRASS}")` }}
      />
      {seats.map((seat) => (
        <Lantern key={seat} actor={actor} seat={seat} />
      ))}
      {found && <img className={styles.platform} src={PLATFORM} alt="" style={at(found)} />}
      <Swarm actor={actor} itemsIn={footprintsIn} draw={drawFootprint} className={styles.prints} />
      {watchers
        .filter(({ purpose }) => purpose === 'announce')
        .map(({ tile }) => (
          <span key={`${tile.x} ${tile.y}`} className={styles.watched} style={at(tile)} />
        ))}
    </div>
  );
}

/** The meadow by night, under a camera that keeps everyone in view. */
export const Field = memo(function Field({ actor }: { actor: RaceActor }): ReactNode {
  const seats = useSelector(
    actor,
    ({ context }) => context.meadow.racers.map(({ seat }) => seat),
    shallowEqual,
  );
  const ghost = use(GhostContext);
  return (
    <div className={styles.night} style={{ '--block': BLOCK } as CSSProperties}>
      <Playfield snapTo={BLOCK}>
        <Ground actor={actor} seats={seats} />
        {ghost && <GhostRacer actor={actor} ghost={ghost} />}
        {seats.map((seat) => (
          <RacerSprite key={seat} actor={actor} seat={seat} />
        ))}
      </Playfield>
    </div>
  );
});
