import { shallowEqual } from '@xstate/react';
import type { ReactNode } from 'react';
import { isDirection } from '../../../engine/directions';
import { useCommands } from '../../../ui/host';
import { ThumbCorner } from '../../../ui/touch/ThumbCorner';
import { ThumbPad } from '../../../ui/touch/ThumbPad';
import { ThumbRow } from '../../../ui/touch/ThumbRow';
import { useStore } from '../../../ui/useStore';
import { SQUARES, type Square } from '../model/board';
import type { BattleProps } from '../model/battle';
import { isChains } from '../model/anyArena';
import { isJammed } from '../model/arena';
import styles from './InvadersControls.module.css';
import { slotOf } from './squareKeys';
import { TwisterBoard } from './TwisterBoard';

/** The deck during a fight. */
export function InvadersControls({ view, send }: BattleProps): ReactNode {
  const lit = useStore(view, ({ arena }) => arena.board.lit, shallowEqual);
  const jammed = useStore(view, ({ arena }) => isJammed(arena));
  const shaped = useStore(view, ({ arena }) => isChains(arena));
  const fire = (square: Square): void => send({ type: 'square', square });

  function steer(type: 'press' | 'release', side: string): void {
    if (side === 'left' || side === 'right') send({ type, side });
  }

  useCommands({
    press(command, device) {
      const square = SQUARES.find((one) => command === `slot${slotOf(one, shaped, device)}`);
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
      <TwisterBoard lit={lit} jammed={jammed} shaped={shaped} onPress={fire} />
    </ThumbRow>
  );
}
