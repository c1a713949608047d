import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { usePhase } from '../../../ui/host';
import { Stage } from '../../../ui/Stage';
import type { Point } from '../../../world/model/geometry';
import { tileOf } from '../../../world/model/walker';
import { championsOf, verdict } from '../model/match';
import { goalOf } from '../model/meadow';
import type { RaceActor } from '../model/raceMachine';
import { Chat } from './Chat';
import { Field } from './Field';
import { LobbyControls, LobbySeats, ReviewControls, useStart } from './Lobby';
import { PathMap } from './PathMap';
import { RaceControls } from './RaceControls';
import { Scores } from './Scores';
import { momentIn, type Moment } from './selectors';
import { Signs } from './Signs';

const PHASES: Partial<Record<Moment, string>> = { lobby: 'ready', review: 'over', over: 'over' };

/** The keyboard speaks for the first seat. */
function LiveChat({ actor }: { actor: RaceActor }): ReactNode {
  const log = useSelector(actor, ({ context }) => context.meadow.log);
  function here(): Point {
    const [first] = actor.getSnapshot().context.meadow.racers;
    return first ? tileOf(first.walker) : { x: 0, y: 0 };
  }
  return (
    <Chat log={log} here={here} onSend={(text) => actor.send({ type: 'chat', seat: 0, text })} />
  );
}

function Review({ actor }: { actor: RaceActor }): ReactNode {
  const { match, meadow } = actor.getSnapshot().context;
  const champions = championsOf(match, meadow.tuning);
  const [winners, prize] = champions.length > 0 ? [champions, 'match'] : [meadow.winners, 'round'];
  const title = verdict(match, winners, prize);
  const goal = goalOf(meadow);
  return (
    goal && (
      <PathMap
        title={title}
        goal={goal}
        racers={meadow.racers}
        marks={meadow.marks}
        winners={winners}
        isFinal={champions.length > 0}
      />
    )
  );
}

export function RaceScreen({ actor }: { actor: RaceActor }): ReactNode {
  const moment = useSelector(actor, momentIn);
  const match = useSelector(actor, ({ context }) => context.match);
  const phase = PHASES[moment] ?? 'playing';
  usePhase(phase);
  const start = useStart(actor);

  const { winsNeeded } = actor.getSnapshot().context.meadow.tuning;
  const deck = (
    <>
      {phase === 'ready' && <LobbyControls actor={actor} match={match} />}
      {phase === 'playing' && <RaceControls actor={actor} roaming={moment === 'roaming'} />}
      {phase === 'over' && <ReviewControls actor={actor} isOver={moment === 'over'} />}
      <LiveChat actor={actor} />
    </>
  );

  return (
    <Stage
      background="meadow"
      framed={phase === 'playing'}
      deck={deck}
      onTap={phase === 'ready' ? start : undefined}
    >
      {phase === 'ready' && <LobbySeats actor={actor} match={match} />}
      {phase === 'playing' && <Field actor={actor} />}
      {phase === 'playing' && <Signs actor={actor} moment={moment} />}
      {phase === 'over' && <Review actor={actor} />}
      {phase !== 'ready' && <Scores match={match} winsNeeded={winsNeeded} />}
    </Stage>
  );
}
