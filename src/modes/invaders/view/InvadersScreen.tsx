import { shallowEqual } from '@xstate/react';
import type { ReactNode } from 'react';
import type { SeatProps } from '../../../engine/seat';
import type { Store } from '../../../engine/store';
import { usePhase } from '../../../ui/host';
import { Stage } from '../../../ui/Stage';
import { useStore } from '../../../ui/useStore';
import type { InvadersEvent, InvadersView } from '../game';
import { isChains } from '../model/anyArena';
import { livesIn } from '../model/arena';
import type { Variant } from '../model/waves';
import { Coach } from './chains/Coach';
import { hintFor } from './chains/hints';
import { Progress, progressIn } from './chains/Progress';
import { InvadersControls } from './InvadersControls';
import { InvadersReady, InvadersResults, type ChordOption } from './InvadersPanels';
import { Scoreboard } from './Scoreboard';
import { Signs } from './Signs';
import { Sky, SKY_STAGE } from './Sky';

export interface InvadersScreenProps
  extends Pick<SeatProps<InvadersView, InvadersEvent>, 'view' | 'send'>, ChordOption {
  bestWith: (variant: Variant) => number | undefined;
}

function pagePhaseIn({ phase }: InvadersView): 'ready' | 'playing' | 'over' {
  return phase === 'ready' || phase === 'over' ? phase : 'playing';
}

function LiveScoreboard({
  view,
  best,
}: {
  view: Store<InvadersView>;
  best: number | undefined;
}): ReactNode {
  const figures = useStore(
    view,
    ({ arena }) => ({ score: arena.score, wave: arena.wave, lives: livesIn(arena) }),
    shallowEqual,
  );
  const progress = useStore(
    view,
    ({ arena }) => (isChains(arena) ? progressIn(arena) : null),
    shallowEqual,
  );
  // The great spirit's life needs the room that the best score had.
  return (
    <Scoreboard {...figures} best={progress?.life === undefined ? best : undefined}>
      {progress && <Progress {...progress} />}
    </Scoreboard>
  );
}

function LiveCoach({ view }: { view: Store<InvadersView> }): ReactNode {
  return <Coach hint={useStore(view, (now) => hintFor(now, now.arena.wave === 1))} />;
}

export function InvadersScreen(props: InvadersScreenProps): ReactNode {
  const { view, send, bestWith, chord, onChord } = props;
  const option = { chord, onChord };
  const phase = useStore(view, pagePhaseIn);
  usePhase(phase);

  const { arena } = view.get();
  const chains = isChains(arena);
  const best = bestWith({ chord: phase === 'ready' ? chord : arena.chord, chains });
  const start = (asChains: boolean): void =>
    send(asChains ? { type: 'start', chord: false, chains: true } : { type: 'start', chord });
  const decks = {
    ready: <InvadersReady arena={arena} onStart={start} {...option} />,
    playing: (
      <>
        {chains && <LiveCoach view={view} />}
        <InvadersControls view={view} send={send} />
      </>
    ),
    over: (
      <InvadersResults
        arena={arena}
        isBest={arena.score === best}
        onStart={start}
        onLeave={() => send({ type: 'leave' })}
        {...option}
      />
    ),
  };

  return (
    <Stage
      background="sky"
      {...SKY_STAGE}
      deck={decks[phase]}
      deckAlign={phase === 'playing' ? 'end' : 'center'}
      onTap={phase === 'ready' ? () => start(chains) : undefined}
    >
      <Sky view={view} send={send} />
      {phase === 'playing' && <Signs view={view} />}
      <LiveScoreboard view={view} best={best} />
    </Stage>
  );
}
