import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { useMusic } from '../../ui/host';
import { useApp } from '../appContext';
import { OptionsDialog } from './options/OptionsDialog';
import { TownStage } from './TownStage';

export function Options(): ReactNode {
  const { go } = useApp();
  // Something to set the volumes by.
  useMusic('harbour');
  return (
    <TownStage>
      <OptionsDialog onClose={() => go({ name: 'title' })}>
        <Button onPress={() => go({ name: 'saves' })}>Saves</Button>
      </OptionsDialog>
    </TownStage>
  );
}
