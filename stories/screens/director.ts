import { waitFor } from 'xstate';
import { createApp, type App } from '../../src/app/createApp';
import type { Scene } from '../../src/app/scene';
import { createClock } from '../../src/engine/clock';
import type { SeatProps } from '../../src/engine/seat';
import { CURTAIN_TICKS, TICKS_PER_SECOND } from '../../src/engine/ticks';
import type { Choices } from './controls';
import { Missed } from './missed';
import { isTouchScreen } from './touch';

/** Where a moment's script begins. */
export interface Start {
  /** The controls to show, with the story's own values. */
  controls: Choices;
  /** Gives the scene for the controls' values. It may first write the app's saves. */
  open: (choices: Choices, app: App) => Scene | Promise<Scene>;
}

/** What a story's script plays the game with. */
export interface Director<View, Event> {
  app: App;
  choices: Choices;
  view: () => View;
  send: SeatProps<View, Event>['send'];
  wait: (ticks: number) => void;
  /**
   * Steps until `done`, calling `play` before each tick. If the moment never comes it throws `Missed`,
   * with `otherwise` as the cause.
   */
  until: (done: (view: View) => boolean, play?: (view: View) => void, otherwise?: string) => void;
}

export type Script<View, Event> = (director: Director<View, Event>) => void;

/** An app that has been played up to a moment. */
export interface PlayedApp {
  app: App;
  life: AbortController;
  scene: Scene;
}

const LONGEST_WAIT = 300 * TICKS_PER_SECOND;

function direct<View, Event>(app: App, choices: Choices): Director<View, Event> {
  const { clock } = app;
  const { game } = app.state.get().context;
  const seat = game?.seat as SeatProps<View, Event>;
  return {
    app,
    choices,
    view: () => seat.view.get(),
    send: (event, sender) => seat.send(event, sender),
    wait: clock.advance,
    until(done, play, otherwise = 'the game goes another way') {
      for (let ticks = 0, idle = 0; !done(seat.view.get()); ticks += 1) {
        // A game that has ended, or waits for a choice that the script does not make, has no timers.
        idle = game?.session.isBusy ? 0 : idle + 1;
        if (idle > TICKS_PER_SECOND || ticks > LONGEST_WAIT) throw new Missed(otherwise);
        play?.(seat.view.get());
        clock.advance();
      }
    },
  };
}

/** Starts the whole app, silent and with saves of its own, and plays it up to a moment. */
export async function playToMoment<View, Event>(
  { open }: Start,
  choices: Choices,
  script?: Script<View, Event>,
): Promise<PlayedApp> {
  // A press in an earlier story may have left a route in the address.
  history.replaceState(null, '', location.pathname + location.search);
  const life = new AbortController();
  const saved = new Map<string, string>();
  const app = createApp({
    clock: createClock(),
    store: {
      read: (key) => saved.get(key) ?? null,
      write: (key, text) => void saved.set(key, text),
      remove: (key) => void saved.delete(key),
      onChange() {},
    },
    play() {},
    newSeed: () => choices.seed ?? 1,
    signal: life.signal,
  });
  app.controller.switchTo(isTouchScreen(choices.screen) ? 'touch' : 'keys');
  try {
    const scene = await open(choices, app);
    app.actor.send({ type: 'go', scene });
    app.clock.advance(CURTAIN_TICKS);
    await waitFor(app.actor, (now) => !now.matches('loading'));
    script?.(direct(app, choices));
    return { app, life, scene };
  } catch (error) {
    life.abort();
    app.actor.stop();
    throw error;
  }
}
