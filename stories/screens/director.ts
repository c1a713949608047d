import { waitFor, type ActorRefFrom, type AnyStateMachine } from 'xstate';
import { createApp, type App } from '../../src/app/createApp';
import type { Scene } from '../../src/app/scene';
import { createClock } from '../../src/engine/clock';
import { CURTAIN_TICKS, TICKS_PER_SECOND } from '../../src/engine/ticks';

/** What a story's script plays the game with. */
export interface Director<Actor> {
  app: App;
  actor: Actor;
  wait: (ticks: number) => void;
  /** Steps until `done`, calling `play` before each tick. Throws if the moment never comes. */
  until: (done: () => boolean, play?: () => void) => void;
}

export type Script<Machine extends AnyStateMachine> = (
  director: Director<ActorRefFrom<Machine>>,
) => void;

export interface Take {
  id: number;
  app: App;
  life: AbortController;
}

const LONGEST_WAIT = 600 * TICKS_PER_SECOND;
const SEED = 1;
let lastId = 0;

/** Starts the whole app, silent and with nothing saved, and plays it up to a moment. */
export async function shoot<Machine extends AnyStateMachine>(
  scene: Scene,
  script?: Script<Machine>,
): Promise<Take> {
  // A press in an earlier story may have left a route in the address.
  history.replaceState(null, '', location.pathname + location.search);
  const life = new AbortController();
  const clock = createClock();
  const saved = new Map<string, string>();
  const app = createApp({
    clock,
    store: {
      read: (key) => saved.get(key) ?? null,
      write: (key, text) => void saved.set(key, text),
      remove: (key) => void saved.delete(key),
      onChange() {},
    },
    play() {},
    newSeed: () => SEED,
    signal: life.signal,
  });
  app.actor.send({ type: 'go', scene });
  clock.advance(CURTAIN_TICKS);
  const { context } = await waitFor(app.actor, (now) => !now.matches('loading'));

  script?.({
    app,
    actor: context.game?.actor as ActorRefFrom<Machine>,
    wait: clock.advance,
    until(done, play) {
      for (let ticks = 0; !done(); ticks += 1) {
        if (ticks > LONGEST_WAIT) throw new Error(`This moment never came: ${String(done)}`);
        play?.();
        clock.advance();
      }
    },
  });
  lastId += 1;
  return { id: lastId, app, life };
}
