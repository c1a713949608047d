import type { ReactNode } from 'react';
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
      <OptionsDialog onClose={() => go({ name: 'title' })} />
    </TownStage>
  );
}
