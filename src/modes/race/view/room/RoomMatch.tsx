import { shallowEqual } from '@xstate/react';
import type { ReactNode } from 'react';
import type { MatchScreenProps } from '../../../../launcher/roomScreen';
import { Button } from '../../../../ui/Button';
import { usePhase } from '../../../../ui/host';
import { Stage } from '../../../../ui/Stage';
import { useStore } from '../../../../ui/useStore';
import type { RaceRoomView } from '../../model/roomView';
import type { RaceEvent } from '../../model/schemas';
import { Field } from '../field/Field';
import { RangeButton } from '../Lobby';
import lobby from '../Lobby.module.css';
import { RaceChat } from '../RaceChat';
import { RaceControls } from '../RaceControls';
import { Review } from '../Review';
import { Scores } from '../Scores';
import { matchIn } from '../selectors';
import { useChoice } from './useChoice';
import { useRemoteRace } from './useRemoteRace';

type RoomMatchProps = MatchScreenProps<RaceRoomView, RaceEvent>;

/** The host starts the next round. If they do not, the other players come to have a button too. */
function NextRound({ remote, isHost, hostName = 'the host' }: RoomMatchProps): ReactNode {
  const [range, choose] = useChoice(
    useStore(remote.frame, ({ view }) => view.range),
    (to) => remote.send({ type: 'range', range: to }),
  );
  const isOverdue = useStore(remote.frame, ({ view }) => view.isOverdue);
  const isSeated = remote.seat !== null;
  const button = (label: string, type: 'start' | 'goOn'): ReactNode => (
    <Button look="primary" takesFocus onPress={() => remote.send({ type })}>
      {label}
    </Button>
  );
  if (isHost && isSeated) {
    return (
      <div className={lobby.choices}>
        {button('Next round', 'start')}
        <RangeButton range={range} onChange={choose} />
      </div>
    );
  }
  return (
    <div className={lobby.choices}>
      <p role="status" className={lobby.advice}>
        Waiting for <bdi>{isHost ? 'the players' : hostName}</bdi> to start the next round ({range}
        ).
      </p>
      {isOverdue && isSeated && button('Start anyway', 'goOn')}
    </div>
  );
}

/** A race on a server, for one of its players or a watcher. */
export function RoomMatch(props: RoomMatchProps): ReactNode {
  const { remote, chat } = props;
  const race = useRemoteRace(remote);
  const { view, seat } = race;
  const phase = useStore(view, (now) => now.phase);
  const match = useStore(view, matchIn, shallowEqual);
  const log = useStore(chat.log);
  const isInPlay = phase !== 'review' && phase !== 'over';
  usePhase(isInPlay ? 'playing' : 'over');

  const deck = (
    <>
      {isInPlay && remote.seat !== null && (
        <RaceControls {...race} stakes="A bot will take your place." />
      )}
      {isInPlay && remote.seat === null && (
        <p className={lobby.advice}>You are watching, so the racers' lanterns are hidden.</p>
      )}
      {phase === 'review' && <NextRound {...props} />}
      {/* The room's result has a chat of its own. */}
      {phase !== 'over' && (
        <RaceChat view={view} seat={seat} log={log} isInPlay={isInPlay} onSend={chat.say} />
      )}
    </>
  );

  return (
    <Stage background="meadow" shape={isInPlay ? 'open' : 'fixed'} deck={deck}>
      {isInPlay ? <Field view={view} seat={seat} /> : <Review view={view} roomSeat={remote.seat} />}
      <Scores match={match} winsNeeded={view.get().winsNeeded} />
    </Stage>
  );
}
