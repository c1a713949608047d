import type { CSSProperties, ReactNode } from 'react';
import { formatTicks, TICKS_PER_SECOND } from '../../engine/ticks';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { KeyCap } from '../../ui/KeyCap';
import { usePrompts } from '../../ui/prompts';
import styles from './ReplayBar.module.css';
import { LEAVE_SLOT, SKIPS, SPEED_SLOT } from './shortcuts';

export interface ReplayBarProps {
  phase: 'playing' | 'paused' | 'over';
  second: number;
  seconds: number;
  speed: number;
  /** Which game it is, and how it went. */
  caption: string;
  leaveLabel: string;
  onToggle: () => void;
  onSeek: (second: number) => void;
  onSpeed: () => void;
  onBeat?: (() => void) | undefined;
  onShare: () => void;
  onLeave: () => void;
}

const TOGGLES = {
  playing: { label: 'Pause', icon: 'pause' },
  paused: { label: 'Play', icon: 'play' },
  over: { label: 'Watch again', icon: 'again' },
} as const;

/** The skips have no buttons to carry their keys. */
function SkipKeys(): ReactNode {
  if (usePrompts().device === 'touch') return null;
  return (
    <span className={styles.skips}>
      {SKIPS.map(({ slot, label }) => (
        <span key={slot}>
          <KeyCap slot={slot} /> {label}
        </span>
      ))}
    </span>
  );
}

export function ReplayBar(props: ReplayBarProps): ReactNode {
  const { phase, second, seconds, speed, caption } = props;
  const { label, icon } = TOGGLES[phase];
  const [now, end] = [second, seconds].map((one) => formatTicks(one * TICKS_PER_SECOND));

  return (
    <div role="group" aria-label="Replay" className={styles.bar}>
      <p className={styles.caption}>
        <span role="status">{caption}</span>
        <SkipKeys />
        <span aria-hidden>{`${now} / ${end}`}</span>
      </p>
      <Button look="round" label={label} takesFocus onPress={props.onToggle}>
        <Icon name={icon} />
      </Button>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`${now} of ${end}`}
        className={styles.scrubber}
        style={{ '--played': second / (seconds || 1) } as CSSProperties}
        min={0}
        max={seconds}
        value={second}
        onChange={(event) => props.onSeek(event.target.valueAsNumber)}
      />
      <Button look="round" label={`Speed: ${speed}x`} onPress={props.onSpeed}>
        {speed}x
        <KeyCap slot={SPEED_SLOT} className={styles.key} />
      </Button>
      <div className={styles.ways}>
        {props.onBeat && (
          <Button look="primary" onPress={props.onBeat}>
            Beat this
          </Button>
        )}
        <Button onPress={props.onShare}>Share</Button>
        <Button look="round" label={props.leaveLabel} onPress={props.onLeave}>
          <Icon name="close" />
          <KeyCap slot={LEAVE_SLOT} className={styles.key} />
        </Button>
      </div>
    </div>
  );
}
