import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Chat } from '../../ui/chat/Chat';
import { Panel } from '../../ui/Panel';
import { useStore } from '../../ui/useStore';
import { rematchOffer, resultAdvice } from './advice';
import { Players } from './Players';
import { ReadyButton } from './ReadyButton';
import styles from './Result.module.css';
import { hasNoRival, ownMember, type BetweenMatches } from './roomParts';

export interface ResultProps extends BetweenMatches {
  /** Opens the lobby, where the options and the invitation are. */
  onLobby: () => void;
}

/** Publishes the panel's size, so that the match behind it can keep clear. */
function measurePanel(frame: HTMLDivElement): () => void {
  const { style } = document.documentElement;
  const panel = frame.firstElementChild as HTMLElement;
  const observer = new ResizeObserver(() => {
    style.setProperty('--result-width', `${panel.offsetWidth}px`);
    style.setProperty('--result-height', `${panel.offsetHeight}px`);
  });
  observer.observe(panel);
  return () => {
    observer.disconnect();
    style.removeProperty('--result-width');
    style.removeProperty('--result-height');
  };
}

/** How the match went. The next begins when every player has pressed Rematch. */
export function Result(props: ResultProps): ReactNode {
  const { room, chat, isConnected, send, onLobby } = props;
  const log = useStore(chat.log);
  const isSeated = ownMember(room)?.seat !== null;
  const isAlone = hasNoRival(room);

  return (
    <div ref={measurePanel} className={styles.result}>
      <Panel title={room.verdict ?? 'The match is over.'} wide>
        <Players room={room} />
        <div className={styles.chat}>
          <Chat look="box" log={log} onSend={chat.say} />
        </div>
        <p role="status" className={styles.next} data-offer={rematchOffer(room) !== undefined}>
          {resultAdvice(room)}
        </p>
        <div className={styles.ways}>
          {isSeated && <ReadyButton {...props} label="Rematch" isIdle={isAlone} />}
          <Button
            takesFocus={!isSeated}
            resting={!isConnected}
            onPress={() => send({ type: 'replay' })}
          >
            Replay
          </Button>
          <Button look={isAlone ? 'primary' : 'plain'} takesFocus={isAlone} onPress={onLobby}>
            Lobby
          </Button>
        </div>
      </Panel>
    </div>
  );
}
