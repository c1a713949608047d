import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { Dialog } from '../../ui/Dialog';
import { useApp } from '../appContext';
import { NOT_DOWNLOADED } from '../navigation';
import { loadPages } from './loadPages';

export function PauseMenu(): ReactNode {
  const { actor, go, restart, notices } = useApp();
  const [options, showOptions] = useState<ReactNode>(null);

  function openOptions(): void {
    loadPages().then(
      ({ OptionsDialog }) => showOptions(<OptionsDialog onClose={() => showOptions(null)} />),
      () => notices.add(NOT_DOWNLOADED),
    );
  }

  return (
    <>
      {options}
      {/* It stays mounted, because it remembers where the focus was in the game. */}
      <div hidden={Boolean(options)}>
        <Dialog title="Paused">
          <Controls direction="column">
            <Button look="primary" takesFocus onPress={() => actor.send({ type: 'resume' })}>
              Resume
            </Button>
            <Button onPress={restart}>Restart</Button>
            <Button onPress={openOptions}>Options</Button>
            <Button onPress={() => go({ name: 'title' })}>Back to title</Button>
          </Controls>
        </Dialog>
      </div>
    </>
  );
}
