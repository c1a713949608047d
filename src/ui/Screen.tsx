import type { ComponentProps, ReactNode } from 'react';
import styles from './Screen.module.css';

/** Fills the window and sets the stage's scale for everything inside. */
export function Screen(props: ComponentProps<'main'>): ReactNode {
  return <main className={styles.screen} {...props} />;
}
