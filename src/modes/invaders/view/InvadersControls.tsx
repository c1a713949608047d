import { shallowEqual, useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { isDirection } from '../../../engine/directions';
import { useCommands } from '../../../ui/host';
import { ThumbCorner } from '../../../ui/touch/ThumbCorner';
import { ThumbPad } from '../../../ui/touch/ThumbPad';
import { ThumbRow } from '../../../ui/touch/ThumbRow';
import { SQUARES, type Square } from '../model/board';
import type { BattleActor } from '../model/battle';
import { isJammed } from '../model/arena';
import styles from './InvadersControls.module.css';
import { TwisterBoard } from './TwisterBoard';

/** The deck while she fights. */
export function InvadersControls({ actor }: { actor: BattleActor }): ReactNode {
  const lit = useSelector(actor, ({ context }) => context.stage.board.lit, shallowEqual);
  const jammed = useSelector(actor, ({ context }) => isJammed(context.stage));
  const fire = (square: Square): void => actor.send({ type: 'square', square });

  function steer(type: 'press' | 'release', side: string): void {
    if (side === 'left' || side === 'right') actor.send({ type, side });
  }

  useCommands({
    press(command) {
      const square = SQUARES.find((one) => command === `slot${one}`);
      if (square) fire(square);
      steer('press', command);
      return square !== undefined || command === 'confirm' || isDirection(command);
    },
    release: (command) => steer('release', command),
  });

  return (
    <ThumbRow className={styles.controls}>
      <ThumbCorner>
        <ThumbPad
          sideways
          onPress={(side) => steer('press', side)}
          onRelease={(side) => steer('release', side)}
        />
      </ThumbCorner>
      <TwisterBoard lit={lit} jammed={jammed} onPress={fire} />
    </ThumbRow>
  );
}
