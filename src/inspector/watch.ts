import type { App } from '../app/createApp';
import type { LocalGame } from '../app/game/localGame';
import type { Unsubscribe } from '../engine/listeners';
import type { Session } from '../engine/session';
import { createStore, type Store } from '../engine/store';
import { subjectsOf, type Subject } from './model/subjects';
import { createTimeline, type Entry, type Timeline } from './model/timeline';

/** What is running in the page just now. */
interface Report {
  /** The scene comes first, and each machine before those inside it. */
  subjects: Subject[];
  entries: readonly Entry[];
  /** The game's tick, if there is a game. */
  tick: number | undefined;
}

export interface Watch extends Store<Report>, Pick<Timeline, 'lastChanges' | 'changeCount'> {
  clearEvents: () => void;
}

/** The game on screen. In the replay viewer, that is the one being played back. */
function sessionOnShow(game: LocalGame | null): Session | undefined {
  return game?.watched?.session.get() ?? game?.session;
}

/** Follows the scene machine and whichever game it runs, and changes neither. */
export function watchApp(app: App, signal: AbortSignal): Watch {
  const { actor } = app;
  const timeline = createTimeline();
  const gameNow = (): LocalGame | null => actor.getSnapshot().context.game;
  const tickNow = (): number | undefined => sessionOnShow(gameNow())?.tick;
  let sessions: Session[] = [];
  const stops: Unsubscribe[] = [];

  function read(): Report {
    const snapshots = [actor.getSnapshot(), ...sessions.map(({ snapshot }) => snapshot)];
    const subjects = snapshots.flatMap(subjectsOf);
    timeline.keepOnly(subjects.map(({ name }) => name));
    return { subjects, entries: timeline.entries(), tick: tickNow() };
  }

  const report = createStore(read());
  const refresh = (): void => report.set(read());

  function stopFollowing(): void {
    for (const stop of stops.splice(0)) stop();
  }

  function follow(): void {
    const game = gameNow();
    const shown = sessionOnShow(game);
    if (shown !== sessions.at(-1)) {
      stopFollowing();
      timeline.keepOnly([actor.getSnapshot().machine.id]);
      sessions = game && shown ? [...new Set([game.session, shown])] : [];
      const latestOnly = game?.launcher.replay?.latestOnly;
      for (const session of sessions)
        stops.push(
          session.inspect((seen) => timeline.hear(seen, tickNow(), latestOnly)),
          session.subscribe(refresh),
        );
      if (game?.watched) stops.push(game.watched.session.subscribe(follow));
    }
    refresh();
  }

  const scene = actor.system.inspect((seen) => {
    timeline.hear(seen, actor.getSnapshot().matches('playing') ? tickNow() : undefined);
    if (seen.type === '@xstate.snapshot' && seen.actorRef === actor) follow();
  });
  // A session does not report a tick in which no timer fires, but the count must still move.
  const stopTicks = app.clock.onTick(() => report.get().tick === tickNow() || refresh());
  signal.addEventListener('abort', () => {
    scene.unsubscribe();
    stopTicks();
    stopFollowing();
  });
  follow();

  return {
    ...report,
    lastChanges: timeline.lastChanges,
    changeCount: timeline.changeCount,
    clearEvents() {
      timeline.clear();
      refresh();
    },
  };
}
