import { use, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { BACKGROUNDS } from '../../art/backgrounds';
import { HANDS, RIN } from '../../art/heroine';
import { OPPONENTS } from '../../art/opponents';
import { updateAndReload } from '../../browser/update';
import type { Visit } from '../../online/client/visit';
import { RoomScreen } from '../../online/view/RoomScreen';
import { TroublePanel } from '../../online/view/TroublePanel';
import { Button } from '../../ui/Button';
import { LatePressContext } from '../../ui/latePresses';
import { Panel } from '../../ui/Panel';
import { useStore } from '../../ui/useStore';
import { useApp } from '../appContext';
import { formatRoute } from '../routes';
import { TownStage } from '../scenes/TownStage';
import { ROOM_SCREENS } from './roomGames';
import { roomsOf } from './rooms';

/**
 * Loads the town's picture early, because it is shown when the server has gone and cannot send it.
 */
function usePreloadedTown(): void {
  useState(() =>
    [BACKGROUNDS.town, RIN.sheet.url, OPPONENTS.fox.sheet.url, HANDS.url].map((src) =>
      Object.assign(new Image(), { src }),
    ),
  );
}

/** Guards against late presses on whatever appears over a match, or in its place. */
function MatchGuard(props: { isPlaying: boolean; children: ReactNode }): ReactNode {
  const { isPlaying, children } = props;
  const outer = use(LatePressContext);
  const wasPlaying = useRef(false);
  useEffect(() => {
    wasPlaying.current = isPlaying;
  }, [isPlaying]);
  const guard = useMemo(
    () => outer && { ...outer, followsPlay: () => wasPlaying.current },
    [outer],
  );
  return <LatePressContext value={guard}>{children}</LatePressContext>;
}

function VisitedRoom({ visit, code }: { visit: Visit; code: string }): ReactNode {
  const app = useApp();
  const { go, roomOnShow } = app;
  const rooms = roomsOf(app);
  const room = useStore(visit.room);
  const status = useStore(visit.status);
  const hasMatch = useStore(visit.match, (match) => match !== undefined);
  const [isAsking, setAsking] = useState(false);
  const isInside = room !== undefined && status.is !== 'closed';
  const isPlaying = isInside && hasMatch && room.phase === 'playing';

  useEffect(() => {
    const onEscape = isInside ? () => setAsking(true) : () => go({ name: 'online' });
    roomOnShow.set({ isPlaying: isPlaying && !isAsking, onEscape });
    return () => roomOnShow.set(undefined);
  }, [roomOnShow, go, isInside, isPlaying, isAsking]);

  function leave(): void {
    visit.leave();
    go({ name: 'online' });
  }

  const { origin, pathname } = window.location;
  const waiting =
    status.is === 'retrying' ? 'Reconnecting to your seat...' : 'Knocking on the door...';
  return (
    <MatchGuard isPlaying={isPlaying}>
      {isInside ? (
        <RoomScreen
          visit={visit}
          room={room}
          game={ROOM_SCREENS[room.kind]}
          link={origin + pathname + formatRoute({ name: 'room', code })}
          isAsking={isAsking}
          onAsk={setAsking}
          onRename={rooms.rename}
          onLeave={leave}
        />
      ) : (
        <TownStage>
          {status.is === 'closed' ? (
            <TroublePanel
              why={status.why}
              onRetry={() => rooms.enter({ code })}
              onUpdate={() => void updateAndReload()}
              onMenu={leave}
              onTitle={() => go({ name: 'title' })}
            />
          ) : (
            <Panel title={`Room ${code}`}>
              <p role="status">
                {waiting}{' '}
                {status.is === 'retrying' && <strong aria-hidden>{status.secondsLeft} s</strong>}
              </p>
              {/* It takes no focus, so that a key held through a reload gives up no seat. */}
              <Button onPress={leave}>Cancel</Button>
            </Panel>
          )}
        </TownStage>
      )}
    </MatchGuard>
  );
}

export function RoomPage({ code }: { code: string }): ReactNode {
  const app = useApp();
  const rooms = roomsOf(app);
  const visit = useStore(rooms.visit);
  usePreloadedTown();
  // Back and Forward in quick succession arrive again at a page that is still on screen.
  const arrival = useStore(app.state, (now) => now.matches('menu') && now.context.scene);

  useEffect(() => {
    if (arrival) rooms.stayIn(code);
  }, [rooms, code, arrival]);

  if (visit?.code() !== code) return <TownStage>{null}</TownStage>;
  return <VisitedRoom key={visit.id} visit={visit} code={code} />;
}
