import type { ReactNode } from 'react';
import { SHAKE_MS } from '../../rules/shakeTime';
import { Slider } from '../../ui/Slider';
import { useStore } from '../../ui/useStore';
import { useApp } from '../appContext';
import { MenuPage } from './MenuPage';

export function TimeSetting(): ReactNode {
  const { settings } = useApp();
  return (
    <MenuPage title="Time setting">
      <p>How long you get to choose rock, paper or scissors in each round of a duel.</p>
      <Slider
        label="Time to choose"
        unit=" ms"
        min={SHAKE_MS.min}
        max={SHAKE_MS.max}
        step={SHAKE_MS.step}
        value={useStore(settings).shakeMs}
        takesFocus
        onChange={(shakeMs) => settings.update((current) => ({ ...current, shakeMs }))}
      />
    </MenuPage>
  );
}
