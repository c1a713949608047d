import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { Dialog } from '../../ui/Dialog';
import { useApp } from '../appContext';
import { NOT_DOWNLOADED } from '../navigation';
import { useReplayTools } from '../replays/useReplayTools';
import { loadPages } from './loadPages';

export function PauseMenu(): ReactNode {
  const { actor, go, restart, recordings, notices } = useApp();
  const [options, showOptions] = useState<ReactNode>(null);
  const [isSharing, setSharing] = useState(false);
  const tools = useReplayTools();
  // Restarting an autosaved game would only resume it.
  const isAutosaved = actor.getSnapshot().context.game?.autosave !== undefined;
  const recording = recordings.current();
  const share = isSharing && tools && recording && (
    <tools.PausedReplay recording={recording} onClose={() => setSharing(false)} />
  );

  function openOptions(): void {
    loadPages().then(
      ({ OptionsDialog }) => showOptions(<OptionsDialog onClose={() => showOptions(null)} />),
      () => notices.add(NOT_DOWNLOADED),
    );
  }

  return (
    <>
      {share}
      {options}
      {/* It stays mounted, because it remembers where the focus was in the game. */}
      <div hidden={Boolean(share || options)}>
        <Dialog title="Paused">
          <Controls direction="column">
            <Button look="primary" takesFocus onPress={() => actor.send({ type: 'resume' })}>
              Resume
            </Button>
            {!isAutosaved && <Button onPress={restart}>Restart</Button>}
            {recording?.hasBegun() && (
              <Button onPress={() => setSharing(true)}>Replay so far</Button>
            )}
            <Button onPress={openOptions}>Options</Button>
            <Button onPress={() => go({ name: 'title' })}>Back to title</Button>
          </Controls>
        </Dialog>
      </div>
    </>
  );
}
