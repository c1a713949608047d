import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { ownMember, type BetweenMatches } from './roomParts';

export interface ReadyButtonProps extends Omit<BetweenMatches, 'chat'> {
  label: string;
  /** Nobody waits for this player, so the button does not stand out. */
  isOptional?: boolean;
}

/** Tells the room that the player is ready, or no longer is. */
export function ReadyButton(props: ReadyButtonProps): ReactNode {
  const { label, isOptional = false, room, isConnected, send } = props;
  const isReady = ownMember(room)?.isReady ?? false;
  return (
    <Button
      look={isReady || isOptional ? 'plain' : 'primary'}
      takesFocus
      pressed={isReady}
      resting={!isConnected}
      onPress={() => send({ type: 'ready', isReady: !isReady })}
    >
      {label}
    </Button>
  );
}
