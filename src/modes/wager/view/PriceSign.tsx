import type { ReactNode } from 'react';
import { formatGold } from '../../../rules/money';
import styles from './PriceSign.module.css';

export function PriceSign({ price }: { price: number }): ReactNode {
  return (
    <p className={styles.sign}>
      <strong>{formatGold(price)} gold a throw.</strong> A win pays double. A tie loses the stake.
    </p>
  );
}
