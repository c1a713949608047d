import type { MotionValue } from 'framer-motion';
import type { ReactNode } from 'react';
import { ProgressBar } from '../../../ui/signs/ProgressBar';
import { StatusBar } from '../../../ui/signs/StatusBar';

export interface TopBarProps {
  /** Counted from 1. */
  level: number;
  wins: number;
  losses: number;
  shakeMs: number;
  /** The share of the shake that has gone. */
  timeUsed: MotionValue<number>;
}

export function TopBar({ level, wins, losses, shakeMs, timeUsed }: TopBarProps): ReactNode {
  return (
    <StatusBar left={`Rin: ${wins}`} title={`Level ${level}`} right={`Enemy: ${losses}`}>
      <ProgressBar label="Time" filled={timeUsed} max={shakeMs} />
    </StatusBar>
  );
}
