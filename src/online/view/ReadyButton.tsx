import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { ownMember, type BetweenMatches } from './roomParts';

export interface ReadyButtonProps extends Omit<BetweenMatches, 'chat'> {
  label: string;
  /** There is nobody to be ready for, so it rests and leaves the focus to another. */
  isIdle?: boolean;
}

/** Tells the room that the player is ready, or no longer is. */
export function ReadyButton(props: ReadyButtonProps): ReactNode {
  const { label, isIdle = false, room, isConnected, send } = props;
  const isReady = ownMember(room)?.isReady ?? false;
  return (
    <Button
      look={isReady || isIdle ? 'plain' : 'primary'}
      takesFocus={!isIdle}
      pressed={isReady}
      resting={!isConnected || isIdle}
      onPress={() => send({ type: 'ready', isReady: !isReady })}
    >
      {label}
    </Button>
  );
}
