import { type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useStore } from '../../ui/useStore';
import { useApp } from '../appContext';
import styles from './NoticeBoard.module.css';

/** Tells the screen how much of the window's height to leave free for the notices. */
function reserveRoom(board: HTMLDivElement): () => void {
  const { style, dataset } = document.documentElement;
  const measure = (): void => style.setProperty('--notices', `${board.offsetHeight}px`);
  const observer = new ResizeObserver(measure);
  observer.observe(board);
  measure();
  dataset.notices = '';
  return () => {
    observer.disconnect();
    style.removeProperty('--notices');
    delete dataset.notices;
  };
}

/** A strip across the top. The game shrinks to fit below it, so it covers nothing. */
export function NoticeBoard(): ReactNode {
  const { notices } = useApp();
  const texts = useStore(notices);
  if (texts.length === 0) return null;
  return (
    <div ref={reserveRoom} className={styles.board}>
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
