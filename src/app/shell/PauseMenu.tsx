import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { Dialog } from '../../ui/Dialog';
import { useApp } from '../appContext';
import { useReplayTools } from '../replay/useReplayTools';

export function PauseMenu(): ReactNode {
  const { actor, go, restart, recordings } = useApp();
  const [isSharing, setSharing] = useState(false);
  const tools = useReplayTools();
  const recording = recordings.current();
  const share = isSharing && tools && recording && (
    <tools.PausedReplay recording={recording} onClose={() => setSharing(false)} />
  );
  return (
    <>
      {share}
      {/* It stays mounted, because it remembers where the focus was in the game. */}
      <div hidden={Boolean(share)}>
        <Dialog title="Paused">
          <Controls direction="column">
            <Button look="primary" takesFocus onPress={() => actor.send({ type: 'resume' })}>
              Resume
            </Button>
            <Button onPress={restart}>Restart</Button>
            {recording?.hasBegun() && (
              <Button onPress={() => setSharing(true)}>Replay so far</Button>
            )}
            <Button onPress={() => go({ name: 'title' })}>Back to title</Button>
          </Controls>
        </Dialog>
      </div>
    </>
  );
}
