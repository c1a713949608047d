import { shallowEqual, useSelector } from '@xstate/react';
import { memo, use, type CSSProperties, type ReactNode } from 'react';
import { NIGHT_VERGE } from '../../../art/tiles/meadow';
import { Playfield } from '../../../ui/render/Playfield';
import { GhostContext } from '../../../world/view/ghost';
import type { RaceActor } from '../model/raceMachine';
import styles from './Field.module.css';
import { BLOCK } from './framing';
import { GhostRacer } from './GhostRacer';
import { Ground } from './Ground';
import { RacerSprite } from './RacerSprite';
import { foundGoalIn } from './selectors';

/** Four small pictures cost less to lay over each frame than one that fills the stage. */
const CORNERS = ['left top', 'right top', 'left bottom', 'right bottom'];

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
    <div
      className={styles.night}
      data-found={isFound}
      style={{ '--block': BLOCK } as CSSProperties}
    >
      <Playfield snapTo={BLOCK}>
        <Ground actor={actor} seats={seats} />
        {CORNERS.map((corner) => (
          <div
            key={corner}
            className={styles.verge}
            data-corner={corner}
            style={{ backgroundImage: `url("${NIGHT_VERGE}")`, backgroundPosition: corner }}
          />
        ))}
        {ghost && <GhostRacer actor={actor} ghost={ghost} />}
        {seats.map((seat) => (
          <RacerSprite key={seat} actor={actor} seat={seat} />
        ))}
      </Playfield>
    </div>
  );
});
