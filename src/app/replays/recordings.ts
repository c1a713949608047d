import type { AnyActorRef } from 'xstate';
import type { Clock } from '../../engine/clock';
import type { SceneActor } from '../sceneMachine';
import { record, type Recording } from '../../replay/model/recording';

export interface Recordings {
  /** Of the game on screen. */
  current: () => Recording | undefined;
  /** Of the latest game that was really played. */
  last: () => Recording | undefined;
}

/** Records every game whose launcher knows how. */
export function connectRecordings(actor: SceneActor, clock: Clock): Recordings {
  let recorded: AnyActorRef | undefined;
  let current: Recording | undefined;
  let earlier: Recording | undefined;
  const last = (): Recording | undefined => (current?.hasBegun() ? current : earlier);

  actor.subscribe((snapshot) => {
    const { game, scene } = snapshot.context;
    if (!snapshot.matches('playing')) current?.stop();
    if (game?.actor === recorded) return;
    recorded = game?.actor;
    earlier = last();
    const rules = game?.launcher.replay;
    current =
      game && scene && rules ? record({ ...game, mode: scene.name, rules }, clock) : undefined;
  });

  return { current: () => current, last };
}
