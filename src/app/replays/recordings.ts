import type { Session } from '../../engine/session';
import type { SceneActor } from '../sceneMachine';
import { record, type Recording } from '../../replay/model/recording';

export interface Recordings {
  /** The recording of the game on screen. */
  current: () => Recording | undefined;
  /** The recording of the latest game that was really played. */
  last: () => Recording | undefined;
}

/** Records every game whose launcher knows how. */
export function connectRecordings(actor: SceneActor): Recordings {
  let recorded: Session | undefined;
  let current: Recording | undefined;
  let earlier: Recording | undefined;
  const last = (): Recording | undefined => (current?.hasBegun() ? current : earlier);

  actor.subscribe((snapshot) => {
    const { game, scene } = snapshot.context;
    if (!snapshot.matches('playing')) current?.stop();
    if (game?.session === recorded) return;
    recorded = game?.session;
    earlier = last();
    const rules = game?.launcher.replay;
    current = game && scene && rules ? record({ ...game, mode: scene.name, rules }) : undefined;
  });

  return { current: () => current, last };
}
