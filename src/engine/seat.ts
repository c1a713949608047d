import type { AnyStateMachine, EventObject } from 'xstate';
import type { Session } from './session';
import type { Store } from './store';

/** One seat at a session. It is all that a screen or a bot is given. */
export interface SeatProps<View = unknown, Event = EventObject> {
  /** A screen reads it with `useStore` to render, and with `useDraw` to move things. */
  view: Store<View>;
  seat: number;
  /** Sends as this seat, or as another person who shares its screen. */
  send: (event: Event, seat?: number) => void;
}

export function takeSeat<Machine extends AnyStateMachine, Event, View>(
  session: Session<Machine, Event, View>,
  seat: number,
): SeatProps<View, Event> {
  return {
    view: { get: () => session.view(seat), subscribe: session.subscribe },
    seat,
    send: (event, sender = seat) => session.send(sender, event),
  };
}
