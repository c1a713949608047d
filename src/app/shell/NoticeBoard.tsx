import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useStore } from '../../ui/useStore';
import { useApp } from '../appContext';
import styles from './NoticeBoard.module.css';

export function NoticeBoard(): ReactNode {
  const { notices } = useApp();
  const texts = useStore(notices);
  if (texts.length === 0) return null;
  return (
    <div className={styles.board}>
      <div role="alert">
        {texts.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      <Button look="round" label="Dismiss" onPress={notices.clear}>
        <Icon name="close" />
      </Button>
    </div>
  );
}
