import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { ToolPicture } from './Tool';
import type { Loader } from './useLoader';

export interface WatchButtonProps {
  loader: Pick<Loader, 'watched' | 'watch' | 'stopWatching'>;
  look?: 'plain' | 'tile' | 'primary';
}

/** It is offered in every browser. One that cannot watch says so when it is pressed. */
export function WatchButton({ loader, look = 'plain' }: WatchButtonProps): ReactNode {
  const { watched, watch, stopWatching } = loader;
  const isWatching = watched?.needsPermission === false;
  const start = watched ? 'Watch again' : 'Watch folder';
  return (
    <Button look={look} onPress={isWatching ? stopWatching : watch}>
      {look === 'tile' && <ToolPicture name="folder" />}
      {isWatching ? 'Stop watching' : start}
    </Button>
  );
}
