import { shallowEqual, useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { usePhase } from '../../../ui/host';
import { Stage } from '../../../ui/Stage';
import type { InvadersActor } from '../model/invadersMachine';
import { livesIn } from '../model/arena';
import { InvadersControls } from './InvadersControls';
import { InvadersReady, InvadersResults, type ChordOption } from './InvadersPanels';
import { Scoreboard } from './Scoreboard';
import { phaseIn } from './selectors';
import { Signs } from './Signs';
import { Sky } from './Sky';

export interface InvadersScreenProps extends ChordOption {
  actor: InvadersActor;
  bestWith: (chord: boolean) => number | undefined;
}

function LiveScoreboard({
  actor,
  best,
}: {
  actor: InvadersActor;
  best: number | undefined;
}): ReactNode {
  const figures = useSelector(
    actor,
    ({ context: { stage } }) => ({ score: stage.score, wave: stage.wave, lives: livesIn(stage) }),
    shallowEqual,
  );
  return <Scoreboard {...figures} best={best} />;
}

export function InvadersScreen({ actor, bestWith, ...option }: InvadersScreenProps): ReactNode {
  const phase = useSelector(actor, phaseIn);
  usePhase(phase);

  const { stage } = actor.getSnapshot().context;
  const best = bestWith(phase === 'ready' ? option.chord : stage.chord);
  const start = (): void => actor.send({ type: 'start', chord: option.chord });
  const decks = {
    ready: <InvadersReady stage={stage} onStart={start} {...option} />,
    playing: <InvadersControls actor={actor} />,
    over: (
      <InvadersResults
        stage={stage}
        isBest={stage.score === best}
        onStart={start}
        onLeave={() => actor.send({ type: 'leave' })}
        {...option}
      />
    ),
  };

  return (
    <Stage
      background="sky"
      deck={decks[phase]}
      deckAlign={phase === 'playing' ? 'end' : 'center'}
      onTap={phase === 'ready' ? start : undefined}
    >
      <Sky actor={actor} />
      {phase === 'playing' && <Signs actor={actor} />}
      <LiveScoreboard actor={actor} best={best} />
    </Stage>
  );
}
