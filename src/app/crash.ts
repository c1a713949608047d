import type { AnyActorRef } from 'xstate';
import type { SceneActor } from './sceneMachine';

function cancelTimers(actor: AnyActorRef): void {
  actor.system.scheduler.cancelAll(actor);
  const children: Record<string, AnyActorRef> = actor.getSnapshot().children ?? {};
  Object.values(children).forEach(cancelTimers);
}

/** XState leaves the children of a machine that has thrown running, unseen and still audible. */
export function haltOnCrash(actor: SceneActor): void {
  actor.subscribe((snapshot) => {
    const { game } = snapshot.context;
    if (game && snapshot.matches('crashed')) cancelTimers(game.actor);
  });
}
