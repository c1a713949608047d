import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { isDirection } from '../../../engine/directions';
import { useCommands } from '../../../ui/host';
import { Speech } from '../../../ui/Speech';
import { ThumbCorner } from '../../../ui/ThumbCorner';
import { ThumbPad } from '../../../ui/ThumbPad';
import { positionOf } from '../../../world/model/walker';
import type { SneakActor } from '../model/sneakMachine';
import { viewIn, type SneakSnapshot } from './selectors';

/** At the map's bottom edge she is low on the stage, where a line would hide her. */
function placeForLine(snapshot: SneakSnapshot): 'top' | 'bottom' {
  const { line, player } = snapshot.context.run;
  const view = viewIn(snapshot);
  return line && positionOf(player).y - view.y > view.height * 0.65 ? 'top' : 'bottom';
}

/** The deck while she sneaks. */
export function SneakControls({ actor }: { actor: SneakActor }): ReactNode {
  const line = useSelector(actor, ({ context }) => context.run.line);
  const at = useSelector(actor, placeForLine);

  useCommands({
    press(command) {
      if (isDirection(command)) actor.send({ type: 'press', direction: command });
      else if (command === 'confirm') actor.send({ type: 'talk' });
      else return false;
      return true;
    },
    release(command) {
      if (isDirection(command)) actor.send({ type: 'release', direction: command });
    },
  });

  return (
    <>
      <Speech speaker={line?.speaker ?? ''} line={line?.line ?? null} at={at} caption />
      <ThumbCorner>
        <ThumbPad
          onPress={(direction) => actor.send({ type: 'press', direction })}
          onRelease={(direction) => actor.send({ type: 'release', direction })}
        />
      </ThumbCorner>
    </>
  );
}
