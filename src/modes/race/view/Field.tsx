import { shallowEqual, useSelector } from '@xstate/react';
import { memo, use, useRef, type CSSProperties, type ReactNode } from 'react';
import { FIREFLIES, NIGHT_VERGE } from '../../../art/tiles/meadow';
import { useDraw } from '../../../ui/live';
import { place, Playfield, ScaleContext } from '../../../ui/Playfield';
import { GhostContext } from '../../../world/view/ghost';
import type { RaceActor } from '../model/raceMachine';
import styles from './Field.module.css';
import { BLOCK } from './framing';
import { GhostRacer } from './GhostRacer';
import { Ground } from './Ground';
import { RacerSprite } from './RacerSprite';
import { foundGoalIn, framingIn } from './selectors';

/** In stage units: how often the swarm repeats, and how far it moves for a block and in a tick. */
const SWARM = { repeat: 400, perBlock: 1.3 * BLOCK, perTick: 0.12 };

/** They fly above the ground, and so pass faster than it does. */
function Fireflies({ actor }: { actor: RaceActor }): ReactNode {
  const scale = use(ScaleContext);
  const swarm = useRef<HTMLDivElement>(null);
  useDraw(actor, (snapshot) => {
    const { centre } = framingIn(snapshot);
    const drift = snapshot.context.meadow.tick * SWARM.perTick;
    const wrap = (blocks: number): number => {
      const way = blocks * SWARM.perBlock + drift;
      return Math.floor(way / SWARM.repeat) * SWARM.repeat - way;
    };
    place(swarm.current, scale, wrap(centre.x), wrap(centre.y));
  });
  const style = { '--repeat': SWARM.repeat, backgroundImage: `url("${FIREFLIES}")` };
  return <div ref={swarm} className={styles.fireflies} style={style} />;
}

/** The meadow by night, under a camera that keeps every person in view. */
export const Field = memo(function Field({ actor }: { actor: RaceActor }): ReactNode {
  const seats = useSelector(
    actor,
    ({ context }) => context.meadow.racers.map(({ seat }) => seat),
    shallowEqual,
  );
  const isFound = useSelector(actor, (snapshot) => foundGoalIn(snapshot) !== undefined);
  const ghost = use(GhostContext);
  return (
    <div className={styles.night} data-found={isFound} style={{ '--block': BLOCK } as CSSProperties}>
      <Playfield snapTo={BLOCK}>
        <Ground actor={actor} seats={seats} />
        <Fireflies actor={actor} />
        <img className={styles.verge} src={NIGHT_VERGE} alt="" draggable={false} />
        {ghost && <GhostRacer actor={actor} ghost={ghost} />}
        {seats.map((seat) => (
          <RacerSprite key={seat} actor={actor} seat={seat} />
        ))}
      </Playfield>
    </div>
  );
});
