import { useState, type ReactNode } from 'react';
import type { SeatProps } from '../../engine/seat';
import { TICKS_PER_SECOND } from '../../engine/ticks';
import { useCommands, usePhase } from '../../ui/host';
import { useDraw } from '../../ui/render/live';
import { useStore } from '../../ui/useStore';
import type { PlaybackView } from '../model/playbackGame';
import type { PlaybackEvent } from '../model/playbackMachine';
import type { Playhead } from '../model/playhead';
import type { OpenedReplay } from '../open';
import { Picture } from './Picture';
import { ReplayBar } from './ReplayBar';
import { ShareDialog } from './ShareDialog';
import { LEAVE_SLOT, SKIPS, SPEED_SLOT } from './shortcuts';
import { describeVerdict, useVerdict } from './useVerdict';

export interface ViewerProps extends SeatProps<PlaybackView, PlaybackEvent> {
  opened: OpenedReplay;
  playhead: Playhead;
  /** The name of the game. */
  title: string;
  leaveLabel: string;
  /** Without it, the game cannot be taken up from here. */
  onBeat?: (() => void) | undefined;
  onLeave: () => void;
}

export function Viewer(props: ViewerProps): ReactNode {
  const { view, send, opened, playhead, title, leaveLabel, onBeat, onLeave } = props;
  const { replay, scan } = opened;
  const [isSharing, setSharing] = useState(false);
  const phase = useStore(view, (now) => now.phase);
  const speed = useStore(view, (now) => now.speed);
  const second = useStore(view, (now) => Math.floor(now.position / TICKS_PER_SECOND));
  const isBehind = useStore(playhead.isBehind);

  const position = (): number => Math.floor(view.get().position);
  const follow = (): void => playhead.moveTo(position());
  const verdict = useVerdict(scan, follow);
  useDraw(view, follow);
  usePhase(phase);

  const seconds = Math.floor(replay.ticks / TICKS_PER_SECOND);
  const toggle = (): void => send({ type: 'toggle' });
  const nextSpeed = (): void => send({ type: 'nextSpeed' });
  const seek = (tick: number): void => send({ type: 'seek', tick });

  useCommands({
    press(command) {
      const skip = SKIPS.find(({ slot }) => command === `slot${slot}`);
      if (isSharing) {
        if (command === 'pause') setSharing(false);
        return command === 'pause';
      }
      if (skip) seek(position() + skip.seconds * TICKS_PER_SECOND);
      else if (command === `slot${SPEED_SLOT}`) nextSpeed();
      else if (command === `slot${LEAVE_SLOT}`) onLeave();
      else if (command === 'confirm') toggle();
      else return false;
      return true;
    },
  });

  return (
    <>
      <div inert={isSharing}>
        <Picture
          Screen={opened.launcher.Screen}
          playhead={playhead}
          isStill={phase !== 'playing'}
          onTap={toggle}
        />
        <ReplayBar
          phase={phase}
          second={second}
          seconds={seconds}
          speed={speed}
          caption={isBehind ? 'Seeking...' : `${title}: ${describeVerdict(opened, verdict)}`}
          leaveLabel={leaveLabel}
          onToggle={toggle}
          onSeek={(to) => seek(to < seconds ? to * TICKS_PER_SECOND : replay.ticks)}
          onSpeed={nextSpeed}
          onBeat={onBeat}
          onShare={() => setSharing(true)}
          onLeave={onLeave}
        />
      </div>
      {isSharing && <ShareDialog replay={replay} onClose={() => setSharing(false)} />}
    </>
  );
}
