import { use, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { RoomChat } from '../../launcher/roomScreen';
import { HostContext } from '../../ui/host';
import { MotionFeatures } from '../../ui/Motion';
import { Question } from '../../ui/Question';
import { QuitButton } from '../../ui/QuitButton';
import { useStore } from '../../ui/useStore';
import type { Visit } from '../client/visit';
import type { RoomKind, RoomView } from '../model/protocol';
import { Absences } from './Absences';
import { Covered } from './Covered';
import { Lobby } from './Lobby';
import { Result } from './Result';
import styles from './Result.module.css';
import { isHost, isStartDue, ownMember, readyRivals, type RoomGame } from './roomParts';

export interface RoomScreenProps {
  visit: Visit;
  room: RoomView;
  game: RoomGame;
  link: string;
  /** The question that comes before leaving is open. */
  isAsking: boolean;
  onAsk: (isAsking: boolean) => void;
  onRename: (name: string) => void;
  onLeave: () => void;
}

const STAKES: Record<RoomKind, string> = {
  race: 'The race goes on, and a bot takes your place.',
  duel: 'The duel goes on while you decide. Leaving forfeits it.',
};

/** Plays the match's sounds, and a chime when someone comes in or gets ready. */
function useSounds({ onCue }: Visit, room: RoomView): void {
  const { playCue } = use(HostContext);
  const [people, ready] = [room.members.length, readyRivals(room).length];
  const before = useRef({ people, ready });
  useEffect(() => onCue(playCue), [onCue, playCue]);
  useEffect(() => {
    if (people > before.current.people || ready > before.current.ready) playCue('tinkle');
    before.current = { people, ready };
  }, [people, ready, playCue]);
}

/** A room that the page is in: its lobby, or a match with the result over it. */
export function RoomScreen(props: RoomScreenProps): ReactNode {
  const { visit, room, game, link, isAsking, onAsk, onRename, onLeave } = props;
  const { log, send } = visit;
  const match = useStore(visit.match);
  const status = useStore(visit.status);
  /** The number of the match whose result has been put away. */
  const [putAway, setPutAway] = useState(0);
  const chat = useMemo<RoomChat>(
    () => ({ log, say: (text) => send({ type: 'say', text }) }),
    [log, send],
  );
  useSounds(visit, room);

  const isPlaying = room.phase === 'playing';
  const showsResult =
    match?.wasSeen === true && room.phase === 'result' && putAway !== room.matches;
  const hasStake = isPlaying && ownMember(room)?.seat !== null;
  const between = { room, chat, send, isConnected: status.is === 'joined' };

  const isAgreed = between.isConnected && isStartDue(room);
  useEffect(() => {
    if (isAgreed) send({ type: 'start' });
  }, [isAgreed, send]);

  return (
    <MotionFeatures>
      <Covered isCovered={isAsking}>
        {match && (isPlaying || showsResult) ? (
          <Covered isCovered={showsResult}>
            <div className={showsResult ? styles.behind : undefined}>
              <game.Match
                key={match.id}
                remote={match.remote}
                isHost={isHost(room)}
                hostName={room.members.find(({ id }) => id === room.host)?.name}
                chat={chat}
              />
            </div>
          </Covered>
        ) : (
          <Lobby {...between} game={game} link={link} onRename={onRename} />
        )}
        {showsResult && <Result {...between} onLobby={() => setPutAway(room.matches)} />}
        <QuitButton label="Leave" onQuit={hasStake ? () => onAsk(true) : onLeave} />
      </Covered>
      <Absences
        status={status}
        players={isPlaying ? room.members.filter(({ seat }) => seat !== null) : []}
      />
      {isAsking && (
        <Question
          action="Leave"
          loses={hasStake ? STAKES[room.kind] : 'Your place in this room will be given up.'}
          onConfirm={onLeave}
          onCancel={() => onAsk(false)}
        />
      )}
    </MotionFeatures>
  );
}
