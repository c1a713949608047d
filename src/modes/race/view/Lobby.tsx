import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { usePrompts } from '../../../ui/prompts';
import type { Match } from '../model/match';
import { countPeople } from '../model/seats';
import type { RangeName } from '../model/tuning';
import styles from './Lobby.module.css';
import { Scores } from './Scores';
import { SeatCard } from './SeatCard';
import type { RaceProps } from './selectors';

interface LobbyProps extends RaceProps {
  match: Match;
}

const goalOf = (winsNeeded: number): string =>
  `Reach the middle of a hidden platform first. ${winsNeeded} rounds win the match.`;

/** The lobby's picture: a card for each seat, which sends as that seat. */
export function LobbySeats(props: LobbyProps & { onCycle: (seat: number) => void }): ReactNode {
  const { view, seat, send, match, onCycle } = props;
  const { seats, rounds } = match;
  const { winsNeeded } = view.get();
  const { device } = usePrompts();
  return (
    <div className={styles.lobby}>
      <hgroup className={rounds > 0 ? 'visually-hidden' : undefined}>
        <h1>Race to the hidden spot</h1>
        {/* Under a finger nobody can join, which leaves room for the goal beside the buttons. */}
        {device !== 'touch' && <p className={styles.advice}>{goalOf(winsNeeded)}</p>}
      </hgroup>
      {rounds > 0 && <Scores match={match} winsNeeded={winsNeeded} />}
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
              onCycle={() => onCycle(place)}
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

function StartButton({ label, send }: Pick<RaceProps, 'send'> & { label: string }): ReactNode {
  return (
    <Button look="primary" takesFocus silent onPress={() => send({ type: 'start' })}>
      {label}
    </Button>
  );
}

interface RangeButtonProps {
  range: RangeName;
  resting?: boolean;
  onChange: (range: RangeName) => void;
}

export function RangeButton({ range, resting = false, onChange }: RangeButtonProps): ReactNode {
  return (
    <Button resting={resting} onPress={() => onChange(range === 'near' ? 'far' : 'near')}>
      Range: {range}
    </Button>
  );
}

export function LobbyControls({ view, send, match }: LobbyProps): ReactNode {
  const { range, rounds } = match;
  const { device, name, steering } = usePrompts();
  const { winsNeeded, dealtRange } = view.get();
  const half = (keys: 'keys-left' | 'keys-right'): ReactNode => (
    <>
      <kbd>{name(keys, 'join')}</kbd> for {steering(keys).replace('Arrows', 'the arrows')}
    </>
  );
  return (
    <>
      <p className={styles.advice}>
        {device === 'touch' ? (
          goalOf(winsNeeded)
        ) : (
          <>
            To join, press {half('keys-left')}, {half('keys-right')}, or a gamepad button.
          </>
        )}
      </p>
      <div className={styles.choices}>
        <StartButton send={send} label={rounds > 0 ? 'Next round' : 'Start race'} />
        <RangeButton
          range={dealtRange ?? range}
          resting={dealtRange !== null}
          onChange={(to) => send({ type: 'range', range: to })}
        />
      </div>
    </>
  );
}

/** The buttons under the map of a finished round. */
export function ReviewControls({ send, isOver }: RaceProps & { isOver: boolean }): ReactNode {
  return (
    <div className={styles.choices}>
      <StartButton send={send} label={isOver ? 'Play again' : 'Next round'} />
      <Button onPress={() => send({ type: 'lobby' })}>Lobby</Button>
    </div>
  );
}
