import type { ReactNode } from 'react';
import type { OptionsProps } from '../../../../launcher/roomScreen';
import { SHAKE_MS } from '../../../../rules/shakeTime';
import { Button } from '../../../../ui/Button';
import { Controls } from '../../../../ui/Controls';
import { Slider } from '../../../../ui/Slider';
import type { VersusOptions } from '../..';
import { useDraft } from './useDraft';
import styles from './Versus.module.css';

/** Counting two pouches takes longer than picking a shape. */
const usualTime = (hasPouches: boolean): number => SHAKE_MS.default * (hasPouches ? 2 : 1);

/** The host's choices, which everyone else reads as a sentence. */
export function VersusOptionsForm({ options, onChange }: OptionsProps<VersusOptions>): ReactNode {
  const { shown, change, flush } = useDraft(options, onChange);
  const { hasPouches, shakeMs } = shown;
  const terms = hasPouches
    ? 'First to 2. Each throw spends one of your six tokens.'
    : 'First to 2, with any shape you like.';

  function choose(withPouches: boolean): void {
    // A time that the host has chosen is kept.
    const isUsual = shakeMs === usualTime(hasPouches);
    change({ shakeMs: isUsual ? usualTime(withPouches) : shakeMs, hasPouches: withPouches });
    flush();
  }

  if (!onChange) {
    return (
      <p className={styles.terms} aria-live="polite">
        {`${hasPouches ? 'Pouches' : 'Classic'}, with ${shakeMs} ms to choose. ${terms}`}
      </p>
    );
  }
  return (
    <div className={styles.options} onBlur={flush}>
      <Controls direction="halves">
        <Button pressed={!hasPouches} onPress={() => choose(false)}>
          Classic
        </Button>
        <Button pressed={hasPouches} onPress={() => choose(true)}>
          Pouches
        </Button>
      </Controls>
      <p className={styles.terms}>{terms}</p>
      <Slider
        label="Time to choose"
        unit=" ms"
        compact
        min={SHAKE_MS.min}
        max={SHAKE_MS.max}
        step={SHAKE_MS.step}
        value={shakeMs}
        onChange={(chosen) => change({ ...shown, shakeMs: chosen })}
      />
    </div>
  );
}
