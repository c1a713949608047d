import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { Dialog } from '../../ui/Dialog';
import { useApp } from '../appContext';

export function PauseMenu(): ReactNode {
  const { actor, go, restart } = useApp();
  return (
    <Dialog title="Paused">
      <Controls direction="column">
        <Button look="primary" takesFocus onPress={() => actor.send({ type: 'resume' })}>
          Resume
        </Button>
        <Button onPress={restart}>Restart</Button>
        <Button onPress={() => go({ name: 'title' })}>Back to title</Button>
      </Controls>
    </Dialog>
  );
}
