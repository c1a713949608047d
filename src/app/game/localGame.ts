import type { Clock } from '../../engine/clock';
import type { Unsubscribe } from '../../engine/listeners';
import { takeSeat, type SeatProps } from '../../engine/seat';
import { BadInput, createSession, type Session } from '../../engine/session';
import type { ReplayRules } from '../../launcher/replayRules';
import { record, type Recording } from '../../replay/model/recording';
import type { Launch } from './launch';
import type { CaughtUp } from '../resume/catchUp';

/** A game whose session runs in this page. */
export interface LocalGame extends Launch {
  /** Tells one game from the next, so that a restart gets a fresh screen. */
  id: number;
  /** The name of its route. */
  mode: string;
  session: Session;
  seat: SeatProps;
  recording: Recording | undefined;
  /** The checkpoint that was stored for it when it opened. */
  lastCheckpoint: unknown;
  /** Steps the session with the clock, and only while it has timers, so that an idle page rests. */
  run: (clock: Clock) => Unsubscribe;
}

let lastId = 0;

/** How a game is recorded, if it is. */
export function rulesOf({ launcher, autosave }: Launch): ReplayRules | undefined {
  return autosave?.rules ?? launcher.replay;
}

/** `onCrash` hears that the game's rules have thrown, whether now or later. */
export function openLocalGame(
  launch: Launch & { mode: string },
  onCrash: () => void,
  caughtUp?: CaughtUp,
): LocalGame {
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

  const { mode, launcher, input } = launch;
  const rules = rulesOf(launch);
  // Only the recorder reads the log, and the workshop's would hold every map that was opened.
  const keepsLog = rules !== undefined;
  const session =
    caughtUp?.session ?? guarded(() => createSession(launcher.game, { ...input, keepsLog }));
  if (!session) {
    onCrash();
    throw new Error('The game could not be started');
  }
  const seat = takeSeat(session, 0);

  lastId += 1;
  return {
    ...launch,
    id: lastId,
    input: caughtUp?.input ?? input,
    session,
    recording: caughtUp?.recording ?? (rules && record({ mode, rules, input, session })),
    lastCheckpoint: input.resume,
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
