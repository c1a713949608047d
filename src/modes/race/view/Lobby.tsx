import { use, type ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { useCommands } from '../../../ui/host';
import { usePrompts } from '../../../ui/prompts';
import { ghostAt } from '../../../world/model/ghost';
import { GhostContext } from '../../../world/view/ghost';
import { isDecided, type Match } from '../model/match';
import type { RaceActor } from '../model/raceMachine';
import { countPeople, seatToJoin } from '../model/seats';
import styles from './Lobby.module.css';
import { SeatCard } from './SeatCard';

interface LobbyProps {
  actor: RaceActor;
  match: Match;
}

/** The lobby's picture: a card for each seat. */
export function LobbySeats({ actor, match: { seats } }: LobbyProps): ReactNode {
  useCommands({
    press(command, device) {
      if (command !== 'join' || seatToJoin(seats, device) === null) return false;
      actor.send({ type: 'join', device });
      return true;
    },
  });

  return (
    <div className={styles.lobby}>
      <h1>Race to the hidden spot</h1>
      {/* A tap elsewhere on the stage starts the race. */}
      <div role="presentation" onClick={(event) => event.stopPropagation()}>
        <ul aria-label="Players">
          {seats.map((sitter, seat) => (
            <SeatCard
              key={seat}
              seat={seat}
              {...sitter}
              onRename={(name) => actor.send({ type: 'rename', seat, name })}
              onCycle={() => actor.send({ type: 'cycle', seat })}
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
export function useStart(actor: RaceActor): () => void {
  const ghost = use(GhostContext);
  return () => {
    const { match, meadow } = actor.getSnapshot().context;
    const round = isDecided(match, meadow.tuning) ? 0 : match.rounds;
    const camp = ghost && ghostAt(ghost, round, 0)?.from;
    actor.send({ type: 'start', seat: 0, ...(camp && { camp }) });
  };
}

function StartButton({ actor, label }: { actor: RaceActor; label: string }): ReactNode {
  const start = useStart(actor);
  return (
    <Button look="primary" takesFocus silent onPress={start}>
      {label}
    </Button>
  );
}

export function LobbyControls({ actor, match: { range, rounds } }: LobbyProps): ReactNode {
  const { device, name, steering } = usePrompts();
  const { winsNeeded } = actor.getSnapshot().context.meadow.tuning;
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
        <StartButton actor={actor} label={rounds > 0 ? 'Next round' : 'Start race'} />
        <Button
          onPress={() => actor.send({ type: 'range', range: range === 'near' ? 'far' : 'near' })}
        >
          Range: {range}
        </Button>
        <Button onPress={() => actor.send({ type: 'leave' })}>Leave</Button>
      </div>
    </>
  );
}

export interface ReviewControlsProps {
  actor: RaceActor;
  isOver: boolean;
}

/** The ways on from the map of a round. */
export function ReviewControls({ actor, isOver }: ReviewControlsProps): ReactNode {
  return (
    <div className={styles.choices}>
      <StartButton actor={actor} label={isOver ? 'Play again' : 'Next round'} />
      <Button onPress={() => actor.send({ type: 'lobby' })}>Lobby</Button>
      <Button onPress={() => actor.send({ type: 'leave' })}>Leave</Button>
    </div>
  );
}
