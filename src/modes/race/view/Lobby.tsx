import { use, type ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { useCommands } from '../../../ui/host';
import { usePrompts } from '../../../ui/prompts';
import { ghostAt } from '../../../world/model/ghost';
import { GhostContext } from '../../../world/view/ghost';
import { FARTHEST_BLOCK } from '../model/chat';
import { isDecided, type Match } from '../model/match';
import { countPeople, seatToJoin } from '../model/seats';
import styles from './Lobby.module.css';
import { SeatCard } from './SeatCard';
import type { RaceProps } from './selectors';

interface LobbyProps extends RaceProps {
  match: Match;
}

/** The lobby's picture: a card for each seat, which sends as that seat. */
export function LobbySeats({ seat, send, match: { seats } }: LobbyProps): ReactNode {
  useCommands({
    press(command, device) {
      if (command !== 'join' || seatToJoin(seats, device) === null) return false;
      send({ type: 'join', device });
      return true;
    },
  });

  return (
    <div className={styles.lobby}>
      <h1>Race to the hidden spot</h1>
      {/* A tap elsewhere on the stage starts the race. */}
      <div role="presentation" onClick={(event) => event.stopPropagation()}>
        <ul aria-label="Players">
          {seats.map((sitter, place) => (
            <SeatCard
              key={place}
              seat={place}
              isOwn={place === seat}
              {...sitter}
              onRename={(name) => send({ type: 'rename', name }, place)}
              onCycle={() => send({ type: 'cycle' }, place)}
            />
          ))}
        </ul>
      </div>
      <p role="status" className="visually-hidden">
        People playing: {countPeople(seats)}
      </p>
    </div>
  );
}

/** Against a ghost a round starts where the ghost's did, so that both meet the same bushes. */
export function useStart({ view, send }: RaceProps): () => void {
  const ghost = use(GhostContext);
  return () => {
    const now = view.get();
    const round = isDecided(now, { winsNeeded: now.winsNeeded }) ? 0 : now.rounds;
    const camp = ghost && ghostAt(ghost, round, 0)?.from;
    // A ghost can walk beyond the farthest camp that the game takes.
    const isNear = camp && Math.max(Math.abs(camp.x), Math.abs(camp.y)) <= FARTHEST_BLOCK;
    send(isNear ? { type: 'start', camp } : { type: 'start' });
  };
}

function StartButton({ label, ...props }: RaceProps & { label: string }): ReactNode {
  const start = useStart(props);
  return (
    <Button look="primary" takesFocus silent onPress={start}>
      {label}
    </Button>
  );
}

export function LobbyControls(props: LobbyProps): ReactNode {
  const { view, send, match } = props;
  const { range, rounds } = match;
  const { device, name, steering } = usePrompts();
  const { winsNeeded } = view.get();
  const half = (keys: 'keys-left' | 'keys-right'): ReactNode => (
    <>
      <kbd>{name(keys, 'join')}</kbd> for {steering(keys).replace('Arrows', 'the arrows')}
    </>
  );
  return (
    <>
      <p className={styles.advice}>
        {device === 'touch' ? (
          `Reach the middle of a hidden platform first. ${winsNeeded} rounds win the match.`
        ) : (
          <>
            To join, press {half('keys-left')}, {half('keys-right')}, or a gamepad button.
          </>
        )}
      </p>
      <div className={styles.choices}>
        <StartButton {...props} label={rounds > 0 ? 'Next round' : 'Start race'} />
        <Button onPress={() => send({ type: 'range', range: range === 'near' ? 'far' : 'near' })}>
          Range: {range}
        </Button>
        <Button onPress={() => send({ type: 'leave' })}>Leave</Button>
      </div>
    </>
  );
}

/** The ways on from the map of a round. */
export function ReviewControls(props: RaceProps & { isOver: boolean }): ReactNode {
  const { send, isOver } = props;
  return (
    <div className={styles.choices}>
      <StartButton {...props} label={isOver ? 'Play again' : 'Next round'} />
      <Button onPress={() => send({ type: 'lobby' })}>Lobby</Button>
      <Button onPress={() => send({ type: 'leave' })}>Leave</Button>
    </div>
  );
}
