import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { Dialog } from '../../ui/Dialog';
import { Question } from '../../ui/Question';
import { useApp } from '../appContext';
import { isArcadeName } from '../modes';
import { NOT_DOWNLOADED } from '../navigation';
import { useReplayTools } from '../replays/useReplayTools';
import { unpause } from '../game/unpause';
import { loadPages } from './loadPages';

/** `stakes` is what the game's own screen says that leaving would lose. */
export function PauseMenu({ stakes }: { stakes: string | undefined }): ReactNode {
  const app = useApp();
  const { actor, go, restart, recordings, notices } = app;
  const [page, showPage] = useState<ReactNode>(null);
  const [isSharing, setSharing] = useState(false);
  const tools = useReplayTools();
  const { game } = actor.getSnapshot().context;
  // Restarting an autosaved game would only resume it, and leaving one loses nothing.
  const isAutosaved = game?.autosave !== undefined;
  const isArcade = game !== null && isArcadeName(game.mode);
  const { BackButton, Help, PauseNotes } = game?.launcher ?? {};
  const recording = recordings.current();
  const isUnderway = recording?.hasBegun() || game?.input.resume !== undefined;
  const loses = stakes ?? (isUnderway && !isAutosaved ? 'The game so far will be lost.' : '');
  const close = (): void => showPage(null);
  const share = isSharing && tools && recording && (
    <tools.PausedReplay recording={recording} onClose={() => setSharing(false)} />
  );

  function openOptions(): void {
    loadPages().then(
      ({ OptionsDialog }) => showPage(<OptionsDialog onClose={close} />),
      () => notices.add(NOT_DOWNLOADED),
    );
  }

  function wayOut(action: string, take: () => void): ReactNode {
    const question = <Question action={action} loses={loses} onConfirm={take} onCancel={close} />;
    return <Button onPress={loses ? () => showPage(question) : take}>{action}</Button>;
  }

  return (
    <>
      {share}
      {page}
      {/* It stays mounted, because it remembers where the focus was in the game. */}
      <div hidden={Boolean(share || page)}>
        <Dialog title="Paused">
          <Controls direction="halves">
            <Button look="primary" takesFocus onPress={() => unpause(app)}>
              Resume
            </Button>
            {!isAutosaved && wayOut('Restart', restart)}
            {recording?.hasBegun() && (
              <Button onPress={() => setSharing(true)}>Replay so far</Button>
            )}
            {Help && (
              <Button onPress={() => showPage(<Help onClose={close} />)}>How to play</Button>
            )}
            <Button onPress={openOptions}>Options</Button>
            {BackButton && <BackButton />}
            {isArcade && wayOut('Back to Arcade', () => go({ name: 'arcade' }))}
            {wayOut('Back to title', () => go({ name: 'title' }))}
          </Controls>
          {game && PauseNotes && <PauseNotes view={game.seat.view} />}
        </Dialog>
      </div>
    </>
  );
}
