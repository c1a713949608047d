import type { ReactNode } from 'react';
import styles from './KeyCap.module.css';
import { usePrompts } from './prompts';

export interface KeyCapProps {
  /** The numbered command, from 1 to 6. */
  slot: number;
  /** Places it on its button. */
  className?: string | undefined;
}

/** The key or pad button that works a numbered command. A player who is using touch sees none. */
export function KeyCap({ slot, className = '' }: KeyCapProps): ReactNode {
  const { device, cap } = usePrompts();
  return device !== 'touch' && <kbd className={`${styles.cap} ${className}`}>{cap(slot)}</kbd>;
}
