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
import { Button } from '../../ui/Button';
import { useApp } from '../appContext';
import type { App } from '../createApp';
import type { Launch } from '../game/launch';
import { isArcadeName, MODES, type ModeName } from '../modes';
import type { ReplayScene } from '../scene';
import { loadOnline } from '../shell/loadPages';

interface WayBack {
  label: string;
  take: (app: App) => void;
}

const TO_TITLE: WayBack = { label: 'Back to title', take: ({ go }) => go({ name: 'title' }) };

function wayBack(mode: ModeName, scene: ReplayScene, room: string | undefined): WayBack {
  if (room)
    return { label: 'Back to the room', take: ({ go }) => go({ name: 'room', code: room }) };
  if (scene.fromGame) return { label: 'Back to the game', take: () => window.history.back() };
  if (mode === 'adventure') return TO_TITLE;
  return { label: 'Back to Arcade', take: ({ go }) => go({ name: 'arcade' }) };
}

/** The app runs only the playback game, which has no checkpoints, so watching saves nothing. */
export function watch(opened: OpenedReplay, mode: ModeName, scene: ReplayScene): Launch {
  const playhead = createPlayhead(opened, opened.scan);
  const room = scene.room ?? roomBehind(scene.code);
  // A game outside the Arcade has no usual setup, so it is never marked as having another.
  const shown = isArcadeName(mode) ? opened : { ...opened, isCustom: false };
  const canBeBeaten = !room && opened.game.seats.min === 1;
  const back = wayBack(mode, scene, room);
  const setup = { length: opened.ticks };

  function Screen(props: SeatProps<PlaybackView, PlaybackEvent>): ReactNode {
    const app = useApp();
    useEffect(() => {
      // After a reload the seat must be taken back. If that fails, the way back says so.
      if (room)
        loadOnline().then(
          ({ roomsOf }) => roomsOf(app).stayIn(room),
          () => {},
        );
    }, [app]);
    const beat = (): void => app.go({ name: mode, code: writeCode(opened.replay) });
    return (
      <Viewer
        {...props}
        opened={shown}
        playhead={playhead}
        title={MODES[mode].title}
        leaveLabel={back.label}
        onBeat={canBeBeaten ? beat : undefined}
        onLeave={() => back.take(app)}
      />
    );
  }

  function BackButton(): ReactNode {
    const app = useApp();
    return <Button onPress={() => back.take(app)}>{back.label}</Button>;
  }

  const launcher = defineLauncher({
    game: playback,
    Screen,
    // The pause menu has its own way to the title.
    ...(back !== TO_TITLE && { BackButton }),
    setup: () => setup,
    unhurried: true,
    score: () => ({ name: 'replay', value: 0 }),
    sceneAfter: () => ({ name: 'arcade' }),
  });
  const watched = { replay: opened.replay, session: playhead.session };
  return { launcher, input: { setup, seed: 0 }, watched };
}
