import { waitFor } from 'xstate';
import { createApp, type App } from '../../src/app/createApp';
import type { Scene } from '../../src/app/scene';
import { createClock } from '../../src/engine/clock';
import type { SeatProps } from '../../src/engine/seat';
import { CURTAIN_TICKS, TICKS_PER_SECOND } from '../../src/engine/ticks';

/** What a story's script plays the game with. */
export interface Director<View, Event> {
  app: App;
  view: () => View;
  send: SeatProps<View, Event>['send'];
  wait: (ticks: number) => void;
  /** Steps until `done`, calling `play` before each tick. Throws if the moment never comes. */
  until: (done: (view: View) => boolean, play?: (view: View) => void) => void;
}

export type Script<View, Event> = (director: Director<View, Event>) => void;

export interface Take {
  id: number;
  app: App;
  life: AbortController;
}

const LONGEST_WAIT = 600 * TICKS_PER_SECOND;
const SEED = 1;
let lastId = 0;

/** Starts the whole app, silent and with nothing saved, and plays it up to a moment. */
export async function shoot<View, Event>(
  scene: Scene,
  script?: Script<View, Event>,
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

  const seat = context.game?.seat as SeatProps<View, Event>;
  script?.({
    app,
    view: () => seat.view.get(),
    send: (event, sender) => seat.send(event, sender),
    wait: clock.advance,
    until(done, play) {
      for (let ticks = 0; !done(seat.view.get()); ticks += 1) {
        if (ticks > LONGEST_WAIT) throw new Error(`This moment never came: ${String(done)}`);
        play?.(seat.view.get());
        clock.advance();
      }
    },
  });
  lastId += 1;
  return { id: lastId, app, life };
}
