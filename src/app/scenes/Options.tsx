import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { useApp } from '../appContext';
import { OptionsDialog } from './options/OptionsDialog';
import { TownStage } from './TownStage';

export function Options(): ReactNode {
  const { go } = useApp();
  return (
    <TownStage>
      <OptionsDialog onClose={() => go({ name: 'title' })}>
        <Button onPress={() => go({ name: 'saves' })}>Saves</Button>
      </OptionsDialog>
    </TownStage>
  );
}
