import type { ReactNode } from 'react';
import { Aside } from '../../../ui/Aside';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { Panel } from '../../../ui/Panel';
import { usePrompts } from '../../../ui/prompts';
import { QuitButton } from '../../../ui/QuitButton';
import { ResultPanel } from '../../../ui/signs/ResultPanel';
import { hasLanded, isChains, type AnyArena } from '../model/anyArena';

export interface ChordOption {
  chord: boolean;
  onChord: (chord: boolean) => void;
}

export interface PanelsProps extends ChordOption {
  arena: AnyArena;
  onStart: (chains: boolean) => void;
}

function ChordButton({ chord, onChord }: ChordOption): ReactNode {
  return (
    <Button onPress={() => onChord(!chord)}>
      Chord: {chord ? 'on' : 'off'}{' '}
      <Aside>{chord ? 'All lit keys, one shot' : 'One key, one shot'}</Aside>
    </Button>
  );
}

/** Starts a game of the other variant: classic or Chains. */
function OtherVariant({ arena, onStart, ...option }: PanelsProps): ReactNode {
  if (isChains(arena)) {
    return (
      <Button onPress={() => onStart(false)}>
        Classic <Aside>No shapes, only speed</Aside>
      </Button>
    );
  }
  return (
    <>
      <Button onPress={() => onStart(true)}>
        Chains <Aside>Play with shapes</Aside>
      </Button>
      <ChordButton {...option} />
    </>
  );
}

export function InvadersReady(props: PanelsProps): ReactNode {
  const { arena, onStart } = props;
  const { fill } = usePrompts();
  const isResumed = arena.wave > 1;
  return (
    <Panel title={isChains(arena) ? 'Invaders: Chains' : 'Invaders'}>
      <p>
        Sky spirits want the lanterns.{' '}
        {fill('Steer left and right, and fire with the lit {trigger}s, {squares}.')}
        {isChains(arena) && ' A shape that beats a spirit bursts its whole group.'}
      </p>
      <Controls direction="column">
        <Button look="primary" takesFocus onPress={() => onStart(isChains(arena))}>
          {isResumed ? `Go on from wave ${arena.wave}` : 'Play'}
        </Button>
        {!isResumed && <OtherVariant {...props} />}
      </Controls>
    </Panel>
  );
}

export function InvadersResults(
  props: PanelsProps & { isBest: boolean; onLeave: () => void },
): ReactNode {
  const { arena, isBest, onStart, onLeave } = props;
  const { score, wave, tally } = arena;
  const figures = {
    [isBest ? 'Best score' : 'Score']: score,
    Wave: wave,
    Spirits: tally.kills,
    ...(isChains(arena) ? { 'Longest chain': arena.deeds.longestChain } : { Jams: tally.jams }),
  };
  return (
    <>
      <ResultPanel
        title={hasLanded(arena) ? 'They have landed' : 'Cannon destroyed'}
        figures={figures}
      >
        <Button look="primary" takesFocus onPress={() => onStart(isChains(arena))}>
          Play again
        </Button>
        <OtherVariant {...props} />
      </ResultPanel>
      <QuitButton label="Back to Arcade" onQuit={onLeave} />
    </>
  );
}
