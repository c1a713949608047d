import { writeCode } from '../../replay/format/link';
import type { Replay } from '../../replay/format/replay';
import { ASSISTED, withScore } from '../../saves/best';
import { bookmarkFormat } from '../../saves/bookmark';
import { encode } from '../../saves/format';
import { keepBookmark, nameEntry } from '../address';
import type { App } from '../createApp';
import type { LocalGame } from '../game/localGame';
import { writeTabLog } from './tabLog';

/** Stores a game while it is on screen, so that it can be resumed. */
export interface Saver {
  checkpoint: (progress: unknown) => void;
  /** Stores the game as it stands. After a crash it drops the log, which would lead back to it. */
  stop: (end: { hasCrashed: boolean }) => void;
}

/** WebKit refuses a page more than 100 history writes in 30 seconds, and navigation needs some. */
const BOOKMARKS = { atOnce: 30, ticksEach: 40 };

export function startSaver(game: LocalGame, app: App): Saver {
  const { mode, launcher, autosave, input, session, recording } = game;
  const { best, clock, isAssisted } = app;
  const entry = recording && nameEntry();
  const life = new AbortController();
  let last = game.lastCheckpoint;
  let isLogDue = false;
  let packed: { parts?: Replay | undefined; code?: string | undefined } = {};
  let bookmarksSpentUntil = -Infinity;

  function mayBookmark(): boolean {
    const earliest = clock.now() - BOOKMARKS.atOnce * BOOKMARKS.ticksEach;
    const next = Math.max(bookmarksSpentUntil, earliest) + BOOKMARKS.ticksEach;
    if (next <= clock.now()) bookmarksSpentUntil = next;
    return next <= clock.now();
  }

  function keepScore(progress: unknown, assisted: boolean): void {
    const { name, value } = launcher.score(progress);
    best.update((scores) => withScore(scores, { name: assisted ? ASSISTED + name : name, value }));
  }

  /** The earlier parts are long and change seldom, so they are packed once for each change. */
  function earlierCode(): string | undefined {
    const parts = recording?.earlier();
    if (parts !== packed.parts) packed = { parts, code: parts && writeCode(parts) };
    return packed.code;
  }

  function keepLog(log: string | undefined): void {
    const assisted = isAssisted();
    if (autosave) {
      if (last) autosave.keepLog(last, { log, earlier: log && earlierCode() }, app, assisted);
    } else if (entry) writeTabLog(mode, log === undefined ? undefined : { entry, log, assisted });
  }

  function keepMoment(): void {
    isLogDue = false;
    if (recording) keepLog(writeCode(recording.replay()));
    const soFar = launcher.progressSoFar?.(game.seat.view.get());
    if (soFar) keepScore(soFar, isAssisted());
  }

  // A checkpoint comes in the middle of a tick, before the recording has the input that caused it.
  const unsubscribe = session.subscribe(() => isLogDue && keepMoment());
  const { signal } = life;
  window.addEventListener('pagehide', keepMoment, { signal });
  // A phone may discard a hidden page without warning.
  document.addEventListener('visibilitychange', () => document.hidden && keepMoment(), { signal });

  return {
    checkpoint(progress) {
      last = progress;
      isLogDue = true;
      const assisted = autosave?.save(progress, app, isAssisted()) ?? isAssisted();
      const bookmark = { seed: input.seed, progress, ...(assisted && { assisted }) };
      if (mayBookmark()) keepBookmark(encode(bookmarkFormat(launcher.game.progress), bookmark));
      keepScore(progress, assisted);
    },
    stop({ hasCrashed }) {
      if (signal.aborted) return;
      life.abort();
      unsubscribe();
      if (hasCrashed) keepLog(undefined);
      else keepMoment();
    },
  };
}
