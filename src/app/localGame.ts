import type { Clock } from '../engine/clock';
import type { Unsubscribe } from '../engine/listeners';
import { takeSeat, type SeatProps } from '../engine/seat';
import { BadInput, createSession, type Session } from '../engine/session';
import type { Launch } from './launch';

/** A game whose session runs in this page. */
export interface LocalGame extends Launch {
  /** Tells one game from the next, so that a restart gets a fresh screen. */
  id: number;
  session: Session;
  seat: SeatProps;
  /** Steps the session with the clock, and only while it has timers, so that an idle page rests. */
  run: (clock: Clock) => Unsubscribe;
}

let lastId = 0;

/** `onCrash` hears that the game's rules have thrown, whether now or later. */
export function openLocalGame(launch: Launch, onCrash: () => void): LocalGame {
  function guarded<Value>(action: () => Value): Value | undefined {
    try {
      return action();
    } catch (error) {
      console.error(error);
      // A refused event has changed nothing, so the game can go on.
      if (!(error instanceof BadInput)) onCrash();
      return undefined;
    }
  }

  const { game, replay } = launch.launcher;
  // Only the recorder reads the log, and the workshop's would hold every map that was opened.
  const keepsLog = replay !== undefined;
  const session = guarded(() => createSession(game, { ...launch.input, keepsLog }));
  if (!session) {
    onCrash();
    throw new Error('The game could not be started');
  }
  const seat = takeSeat(session, 0);

  lastId += 1;
  return {
    ...launch,
    id: lastId,
    session,
    seat: { ...seat, send: (event, sender) => guarded(() => seat.send(event, sender)) },
    run(clock) {
      let timer: number | undefined;
      let isStopped = false;
      function wake(): void {
        if (timer !== undefined || isStopped || !session?.isBusy) return;
        timer = clock.setTimeout(() => {
          timer = undefined;
          guarded(session.advance);
          wake();
        }, 1);
      }
      const unsubscribe = session.subscribe(wake);
      wake();
      return () => {
        isStopped = true;
        if (timer !== undefined) clock.clearTimeout(timer);
        unsubscribe();
      };
    },
  };
}
