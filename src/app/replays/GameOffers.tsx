import { useState, type ReactNode } from 'react';
import { writeCode } from '../../replay/format/link';
import { withinLimits, type Replay } from '../../replay/format/replay';
import { Button } from '../../ui/Button';
import { useApp } from '../appContext';
import type { Recording } from '../../replay/model/recording';
import { ShareDialog } from '../../replay/view/ShareDialog';

function useWatch(): (replay: Replay) => void {
  const { go, actor } = useApp();
  return (replay) => {
    const fromGame = actor.getSnapshot().matches('playing');
    go({ name: 'replay', code: writeCode(replay), fromGame });
  };
}

/** The button on a finished game's screen that plays its replay. */
export function WatchButton({ recording }: { recording: Recording }): ReactNode {
  const watch = useWatch();
  return (
    <Button look="tile" onPress={() => watch(withinLimits(recording.replay()))}>
      Replay
    </Button>
  );
}

/** Offers the replay of the game so far, from its pause menu. */
export function PausedReplay(props: { recording: Recording; onClose: () => void }): ReactNode {
  const watch = useWatch();
  const [replay] = useState(() => withinLimits(props.recording.replay()));
  return <ShareDialog replay={replay} onWatch={() => watch(replay)} onClose={props.onClose} />;
}
