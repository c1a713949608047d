import { shallowEqual } from '@xstate/react';
import type { ReactNode } from 'react';
import { usePhase } from '../../../ui/host';
import { QuitButton } from '../../../ui/QuitButton';
import { Stage } from '../../../ui/Stage';
import { useStore } from '../../../ui/useStore';
import type { RacePhase } from '../model/raceView';
import { sharesKeyboard } from '../model/seats';
import { Field } from './field/Field';
import { LobbyControls, LobbySeats, ReviewControls } from './Lobby';
import { RaceChat } from './RaceChat';
import { RaceControls } from './RaceControls';
import { Review } from './Review';
import { Scores } from './Scores';
import { matchIn, type RaceProps } from './selectors';
import { stakesOf } from './stakes';
import { useSeating } from './useSeating';

/** The page's `data-phase`, where it is not `playing`. */
const PAGE_PHASES: Partial<Record<RacePhase, string>> = {
  lobby: 'ready',
  review: 'over',
  over: 'over',
};

/** The chat line speaks for the screen's own seat. */
function LiveChat({ view, seat, send }: RaceProps): ReactNode {
  const isInPlay = useStore(view, ({ phase }) => !(phase in PAGE_PHASES));
  const sharesKeys = useStore(view, ({ seats }) => sharesKeyboard(seats, seat));
  const log = useStore(view, (now) => now.log);
  const onSend = (text: string): void => send({ type: 'chat', text });
  return <RaceChat {...{ view, seat, log, isInPlay, sharesKeys, onSend }} />;
}

export function RaceScreen(props: RaceProps): ReactNode {
  const { view, seat, send } = props;
  const racePhase = useStore(view, (now) => now.phase);
  const match = useStore(view, matchIn, shallowEqual);
  const phase = PAGE_PHASES[racePhase] ?? 'playing';
  usePhase(phase);
  const seating = useSeating(props);
  const { winsNeeded } = view.get();
  const stakes = stakesOf(match, winsNeeded);

  const deck = (
    <>
      {phase === 'ready' && <LobbyControls {...props} match={match} />}
      {phase === 'playing' && <RaceControls {...props} stakes={stakes} />}
      {phase === 'over' && <ReviewControls {...props} isOver={racePhase === 'over'} />}
      <LiveChat {...props} />
      {phase !== 'playing' && (
        <QuitButton label="Leave" loses={stakes} onQuit={() => send({ type: 'leave' })} />
      )}
      {seating.question}
    </>
  );

  return (
    <Stage
      background="meadow"
      shape={phase === 'playing' ? 'open' : 'fixed'}
      deck={deck}
      onTap={phase === 'ready' ? () => send({ type: 'start' }) : undefined}
    >
      {phase === 'ready' && <LobbySeats {...props} match={match} onCycle={seating.cycle} />}
      {phase === 'playing' && <Field view={view} seat={seat} />}
      {phase === 'over' && <Review view={view} />}
      {phase !== 'ready' && <Scores match={match} winsNeeded={winsNeeded} />}
    </Stage>
  );
}
