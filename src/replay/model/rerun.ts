import type { Game, ModeInput } from '../../engine/game';
import { createSession, type Keyframe, type LogEntry, type Session } from '../../engine/session';

/** All that is needed to play a game again. */
export interface PastGame {
  game: Game;
  input: ModeInput<unknown, unknown>;
  log: readonly LogEntry[];
  ticks: number;
}

/** A session that is fed from a log. The inputs of its current tick have been sent. */
export interface Rerun {
  session: Session;
  /** Throws what the game throws. */
  playTo: (tick: number) => void;
}

export function startRerun({ game, input, log }: PastGame, from?: Keyframe): Rerun {
  const session = createSession(game, { ...input, from, keepsLog: false });
  let sent = from ? log.findLastIndex(({ tick }) => tick <= from.tick) + 1 : 0;

  function playTo(tick: number): void {
    for (let next = log[sent]; next && next.tick <= tick; next = log[++sent]) {
      session.advance(next.tick - session.tick);
      session.send(next.seat, next.event);
    }
    session.advance(tick - session.tick);
  }

  playTo(session.tick);
  return { session, playTo };
}
