import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';

export interface LevelEndControlsProps {
  won: boolean;
  isLastLevel: boolean;
  onContinue: () => void;
  onGiveUp: () => void;
}

export function LevelEndControls(props: LevelEndControlsProps): ReactNode {
  const { won, isLastLevel, onContinue, onGiveUp } = props;
  const onward = isLastLevel ? 'Ring the bell' : 'Go to next level';
  return (
    <Controls>
      <Button look="primary" takesFocus onPress={onContinue}>
        {won ? onward : 'Try again'}
      </Button>
      {!won && <Button onPress={onGiveUp}>Back to title</Button>}
    </Controls>
  );
}
