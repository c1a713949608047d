import type { ReactNode } from 'react';
import { FULL_HP } from '../model/readings';
import styles from './Hud.module.css';

const TRIANGLES = Array.from({ length: FULL_HP }, (_, index) => {
  const left = 10 + index * 22;
  return index % 2 ? `M${left} 8h32l-16 22z` : `M${left} 30h32l-16-22z`;
});

/** Five triangles: white when filled, red when empty. */
export function HpBar({ hp }: { hp: number }): ReactNode {
  return (
    <svg viewBox="0 0 140 38" className={styles.picture} aria-hidden>
      <rect width={140} height={38} rx={10} className={styles.plate} />
      {TRIANGLES.map((outline, index) => (
        <path key={outline} d={outline} className={styles.triangle} data-filled={index < hp} />
      ))}
    </svg>
  );
}
