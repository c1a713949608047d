import { useSelector } from '@xstate/react';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import type { Command } from '../../input/commands';
import { TICKS_PER_SECOND } from '../../engine/ticks';
import { writeCode } from '../format/link';
import { useCommands, usePhase } from '../../ui/host';
import { useDraw } from '../../ui/render/live';
import { useApp } from '../../app/appContext';
import { MODES } from '../../app/modes';
import type { PlaybackActor } from '../model/playbackMachine';
import type { Projector } from '../model/playhead';
import type { Showing } from '../open';
import { Picture } from './Picture';
import { ReplayBar } from './ReplayBar';
import { ShareDialog } from './ShareDialog';
import { describeVerdict, useVerdict } from './useVerdict';

export interface ViewerProps {
  playback: PlaybackActor;
  showing: Showing;
  projector: Projector;
  /** The page before this one is the game itself. */
  fromGame: boolean;
}

/** In seconds. On a gamepad these are the side buttons and the bumpers. */
const SKIPS: Partial<Record<Command, number>> = { slot1: -10, slot3: 10, slot4: -60, slot5: 60 };

export function Viewer({ playback, showing, projector, fromGame }: ViewerProps): ReactNode {
  const { go } = useApp();
  const { mode, replay, survey } = showing;
  const [isSharing, setSharing] = useState(false);
  const phase = useSelector(playback, ({ value }) => value);
  const speed = useSelector(playback, ({ context }) => context.speed);
  const second = useSelector(playback, ({ context }) =>
    Math.floor(context.position / TICKS_PER_SECOND),
  );
  const { rerun, isBehind } = useSyncExternalStore(projector.subscribe, projector.get);

  const position = (): number => Math.floor(playback.getSnapshot().context.position);
  const project = (): void => projector.show(position());
  const verdict = useVerdict(survey, project);
  useDraw(playback, project);
  usePhase(phase);

  const seconds = Math.floor(replay.ticks / TICKS_PER_SECOND);
  const toggle = (): void => playback.send({ type: 'toggle' });
  const nextSpeed = (): void => playback.send({ type: 'nextSpeed' });
  const seek = (tick: number): void => playback.send({ type: 'seek', tick });

  useCommands({
    press(command) {
      const skip = SKIPS[command];
      if (isSharing) {
        if (command === 'pause') setSharing(false);
        return command === 'pause';
      }
      if (skip) seek(position() + skip * TICKS_PER_SECOND);
      else if (command === 'slot2') nextSpeed();
      else if (command === 'confirm') toggle();
      else return false;
      return true;
    },
  });

  return (
    <>
      <div inert={isSharing}>
        <Picture
          View={showing.launcher.View}
          rerun={rerun}
          onCue={projector.onCue}
          isStill={phase !== 'playing'}
          onTap={toggle}
        />
        <ReplayBar
          phase={phase}
          second={second}
          seconds={seconds}
          speed={speed}
          caption={
            isBehind ? 'Seeking...' : `${MODES[mode].title}: ${describeVerdict(showing, verdict)}`
          }
          leaveLabel={fromGame ? 'Back to the game' : 'Back to Arcade'}
          onToggle={toggle}
          onSeek={(to) => seek(to < seconds ? to * TICKS_PER_SECOND : replay.ticks)}
          onSpeed={nextSpeed}
          onBeat={() => go({ name: mode, code: writeCode(replay) })}
          onShare={() => setSharing(true)}
          onLeave={() => (fromGame ? window.history.back() : go({ name: 'arcade' }))}
        />
      </div>
      {isSharing && <ShareDialog replay={replay} onClose={() => setSharing(false)} />}
    </>
  );
}
