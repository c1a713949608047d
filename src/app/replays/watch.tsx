import { useEffect, type ReactNode } from 'react';
import type { SeatProps } from '../../engine/seat';
import { defineLauncher } from '../../launcher/launcher';
import { roomBehind } from '../../online/client/keptSeat';
import { writeCode } from '../../replay/format/link';
import { playback, type PlaybackView } from '../../replay/model/playbackGame';
import type { PlaybackEvent } from '../../replay/model/playbackMachine';
import { createPlayhead } from '../../replay/model/playhead';
import type { OpenedReplay } from '../../replay/open';
import { Viewer } from '../../replay/view/Viewer';
import { useApp } from '../appContext';
import type { Launch } from '../game/launch';
import { isArcadeName, MODES, type ModeName } from '../modes';
import type { ReplayScene } from '../scene';
import { loadOnline } from '../shell/loadPages';

/** The app runs only the playback game, which has no checkpoints, so watching saves nothing. */
export function watch(opened: OpenedReplay, mode: ModeName, scene: ReplayScene): Launch {
  const playhead = createPlayhead(opened, opened.scan);
  const room = scene.room ?? roomBehind(scene.code);
  // A game outside the Arcade has no usual setup, so it is never marked as having another.
  const shown = isArcadeName(mode) ? opened : { ...opened, isCustom: false };
  const isForOne = opened.game.seats.min === 1;
  const home =
    mode === 'adventure'
      ? ({ name: 'title', label: 'Back to title' } as const)
      : ({ name: 'arcade', label: 'Back to Arcade' } as const);
  const setup = { length: opened.ticks };

  function Screen(props: SeatProps<PlaybackView, PlaybackEvent>): ReactNode {
    const app = useApp();
    const { go } = app;
    useEffect(() => {
      // After a reload the seat must be taken back. If that fails, the way back says so.
      if (room)
        loadOnline().then(
          ({ roomsOf }) => roomsOf(app).stayIn(room),
          () => {},
        );
    }, [app]);
    const ways = room
      ? { leaveLabel: 'Back to the room', onLeave: () => go({ name: 'room', code: room }) }
      : {
          leaveLabel: scene.fromGame ? 'Back to the game' : home.label,
          ...(isForOne && { onBeat: () => go({ name: mode, code: writeCode(opened.replay) }) }),
          onLeave: () => (scene.fromGame ? window.history.back() : go({ name: home.name })),
        };
    return (
      <Viewer {...props} opened={shown} playhead={playhead} title={MODES[mode].title} {...ways} />
    );
  }

  const launcher = defineLauncher({
    game: playback,
    Screen,
    setup: () => setup,
    unhurried: true,
    score: () => ({ name: 'replay', value: 0 }),
    sceneAfter: () => ({ name: 'arcade' }),
  });
  const watched = { replay: opened.replay, session: playhead.session };
  return { launcher, input: { setup, seed: 0 }, watched };
}
