import type { ReactNode } from 'react';
import { SHAKE_MS } from '../../rules/shakeTime';
import { Slider } from '../../ui/Slider';
import { MenuPage } from './MenuPage';
import { useSettings } from './options/useSettings';

export function TimeSetting(): ReactNode {
  const [{ shakeMs }, change] = useSettings();
  return (
    <MenuPage title="Time setting">
      <p>How long you get to choose rock, paper or scissors in each round of a duel.</p>
      <Slider
        label="Time to choose"
        unit=" ms"
        min={SHAKE_MS.min}
        max={SHAKE_MS.max}
        step={SHAKE_MS.step}
        value={shakeMs}
        takesFocus
        onChange={(ms) => change({ shakeMs: ms })}
      />
    </MenuPage>
  );
}
