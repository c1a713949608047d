import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Chat } from '../../ui/chat/Chat';
import { useLatePressGuard } from '../../ui/latePresses';
import { usePhase } from '../../ui/host';
import { SkyLanterns } from '../../ui/render/SkyLanterns';
import { Stage } from '../../ui/Stage';
import { useStore } from '../../ui/useStore';
import { lobbyAdvice } from './advice';
import { Invitation } from './Invitation';
import styles from './Lobby.module.css';
import { NameField } from './NameField';
import { Players } from './Players';
import { ReadyButton } from './ReadyButton';
import { hasNoRival, isHost, ownMember, type BetweenMatches, type RoomGame } from './roomParts';

export interface LobbyProps extends BetweenMatches {
  game: Pick<RoomGame, 'Options' | 'seats' | 'figureOf'>;
  link: string;
  onRename: (name: string) => void;
}

/** Where people gather before a match. */
export function Lobby(props: LobbyProps): ReactNode {
  const { room, chat, isConnected, send, game, link, onRename } = props;
  const log = useStore(chat.log);
  const own = ownMember(room);
  const isSeated = own?.seat !== null;
  usePhase('lobby');
  useLatePressGuard();

  function choose(options: unknown): void {
    // Otherwise the first bot that a ready host added would start the match.
    if (own?.isReady && hasNoRival(room)) send({ type: 'ready', isReady: false });
    send({ type: 'options', options });
  }

  return (
    <>
      <Stage background="town">
        <SkyLanterns />
      </Stage>
      <div className={styles.lobby}>
        <div className={styles.invitation} data-scrolls>
          <Invitation
            kind={room.kind}
            code={room.code}
            link={link}
            isFull={room.members.length >= game.seats}
          />
        </div>
        <div className={styles.cards} data-scrolls>
          <div className={styles.table}>
            <Players room={room} figureOf={game.figureOf} />
            <game.Options
              options={room.options}
              people={room.members.filter(({ seat }) => seat !== null).length}
              onChange={isHost(room) ? choose : undefined}
            />
          </div>
          <div className={styles.chat}>
            <Chat look="box" log={log} onSend={chat.say} />
          </div>
        </div>
        <div className={styles.footer}>
          <p role="status">{lobbyAdvice(room)}</p>
          <NameField
            taken={room.members.filter((one) => one !== own).map(({ name }) => name)}
            name={own?.name ?? ''}
            onRename={onRename}
          />
          {isSeated && <ReadyButton {...props} label="Ready" />}
          {isHost(room) && (
            <Button
              resting={!isConnected || room.whyNotYet !== null}
              onPress={() => send({ type: 'start' })}
            >
              Start
            </Button>
          )}
        </div>
      </div>
    </>
  );
}
