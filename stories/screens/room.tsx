import { useState, type ReactNode } from 'react';
import { ROOM_SCREENS } from '../../src/app/online/roomGames';
import { createStore } from '../../src/engine/store';
import { createInbox } from '../../src/online/client/inbox';
import type { Visit } from '../../src/online/client/visit';
import type { RoomKind, RoomView } from '../../src/online/model/protocol';
import { createRoom, type Room } from '../../src/online/model/room';
import { RoomScreen } from '../../src/online/view/RoomScreen';
import { Screen } from '../../src/ui/Screen';
import { useStore } from '../../src/ui/useStore';
import { controlled, type ControlledStory } from './controlled';
import type { Choices } from './controls';
import { present } from './missed';

export const CODE = 'KMRT';
const LINK = `https://games.example/hexhand/#/room/${CODE}`;
const NAMES = ['Rin', 'Kai', 'Old Mill', 'Lamplight', 'Toad', 'Moth', 'Heron', 'Plum'];

/** What a story's script drives a room with. The names are also the members' keys. */
export interface Gathering {
  room: Room;
  names: string[];
  view: () => RoomView | undefined;
}

/** A server's room, joined straight to the page of one member, with no network between them. */
function openRoom(kind: RoomKind, member: string): { room: Room; visit: Visit } {
  const inbox = createInbox(() => 0);
  const send: Visit['send'] = (message) => room.receive(member, message);
  const hear = inbox.open(send);
  const room = createRoom(CODE, kind, {
    secret: () => 8,
    send: (key, message) => key === member && hear(message),
    dismiss() {},
    close() {},
  });
  const status = createStore({ is: 'joined' } as const);
  const rest = { code: () => CODE, status, send, leave() {}, stepAway() {} };
  return { room, visit: { ...inbox.news, ...rest, id: 1 } };
}

function MemberScreen({ visit }: { visit: Visit }): ReactNode {
  const room = useStore(visit.room);
  const [isAsking, setAsking] = useState(false);
  return (
    room && (
      <RoomScreen
        visit={visit}
        room={room}
        game={ROOM_SCREENS[room.kind]}
        link={LINK}
        isAsking={isAsking}
        onAsk={setAsking}
        onRename={(name) => visit.send({ type: 'rename', name })}
        onLeave={() => setAsking(false)}
      />
    )
  );
}

/** A room after `script`, as one member sees it. `place` is the order of joining, and 0 is the host. */
export function inRoom(
  place: number,
  controls: Choices,
  script: (gathering: Gathering) => void,
): ControlledStory {
  return controlled({
    controls,
    prepare({ room: kind = 'duel', people = 2, ticksLater = 0 }) {
      const names = NAMES.slice(0, people);
      const { room, visit } = openRoom(kind, present(names[place], 'the room has no guest'));
      for (const name of names) room.join(name, name);
      script({ room, names, view: () => visit.room.get() });
      room.advance(ticksLater);
      return visit;
    },
    draw: (visit) => (
      <Screen>
        <MemberScreen visit={visit} />
      </Screen>
    ),
  });
}
