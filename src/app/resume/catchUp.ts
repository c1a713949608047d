import * as v from 'valibot';
import { inSlices } from '../../browser/slices';
import type { Game } from '../../engine/game';
import { createSession, type Session } from '../../engine/session';
import type { ReplayRules } from '../../launcher/replayRules';
import { checkReplay } from '../../replay/check';
import { readLink } from '../../replay/format/link';
import type { PastGame } from '../../replay/model/rerun';
import { record, type Recording } from '../../replay/model/recording';
import type { Launch } from '../game/launch';
import { warmUp } from './warmUp';

/** A game that has been brought back to the tick at which it was left. */
export interface CaughtUp extends Pick<Launch, 'input'> {
  session: Session;
  recording: Recording;
}

/** Yields after each tick. Like the page, it skips the ticks in which the game only waits. */
function* playAgain(session: Session, { log, ticks }: PastGame): Generator<void> {
  let tick = 0;
  function* playTo(goal: number): Generator<void> {
    for (; tick < goal && session.isBusy; tick += 1) yield session.advance();
    tick = goal;
  }
  for (const entry of log) {
    yield* playTo(entry.tick);
    session.send(entry.seat, entry.event);
  }
  yield* playTo(ticks);
}

/**
 * Releases the keys and fingers that were down when the page closed, since they will never report
 * it.
 */
function letGo(session: Session, game: Game): void {
  for (let seat = 0; seat < game.seats.max && session.isBusy; seat += 1) {
    for (const event of game.letGo ?? []) session.send(seat, event);
  }
}

/**
 * Plays the log of an interrupted game again, in silence. Throws if the log cannot be played, and
 * returns nothing if other options, or the rules of a later release, lead it to another checkpoint.
 */
export async function catchUp(
  { launcher, autosave, input: asked, log = '', earlier }: Launch,
  rules: ReplayRules,
  signal: AbortSignal,
): Promise<CaughtUp | undefined> {
  // An autosaved game takes the current options, since it has no Restart that would apply them.
  const replay = { ...readLink(log), ...(autosave && { setup: asked.setup }) };
  const past = checkReplay(replay, { ...launcher, replay: rules });
  const { game, input } = past;
  await warmUp({ launcher, input });
  const session = createSession(game, input);
  const parts = earlier === undefined ? undefined : readLink(earlier);
  const recording = record({ mode: replay.mode, rules, input, session, earlier: parts });

  let reached = input.resume;
  const stopListening = session.listen((event) => {
    if (event.type === 'checkpoint') reached = event.progress;
  });
  const steps = playAgain(session, past);
  await inSlices((hasTime) => {
    signal.throwIfAborted();
    while (hasTime()) if (steps.next().done) return true;
    return false;
  });
  stopListening();

  const asJson = (progress: unknown): string => JSON.stringify(v.parse(game.progress, progress));
  if (autosave && asJson(reached) !== asJson(asked.resume)) return undefined;
  letGo(session, game);
  return { input, session, recording };
}
