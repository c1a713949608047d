import {
  assign,
  emit,
  enqueueActions,
  fromCallback,
  fromPromise,
  setup,
  stopChild,
  type ActorRefFrom,
  type EventObject,
} from 'xstate';
import { CURTAIN_TICKS } from '../engine/ticks';
import type { LocalGame } from './game/localGame';
import { isGameScene, type GameScene, type Scene } from './scene';

interface SceneContext {
  /** What is on screen; nothing before the first scene. */
  scene: Scene | null;
  destination: Scene;
  /** The mode on screen, if the scene is one. */
  game: LocalGame | null;
}

type SceneEvent =
  | { type: 'go'; scene: Scene }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'crash' }
  | { type: 'finish'; result: unknown };

/** What the address bar and the player need to hear about. */
export type SceneEmitted =
  | { type: 'concluded'; next: Scene }
  | { type: 'loadFailed'; error: unknown }
  | { type: 'problem'; text: string };

export const sceneMachine = setup({
  types: {
    input: {} as Scene,
    context: {} as SceneContext,
    events: {} as SceneEvent,
    emitted: {} as SceneEmitted,
  },
  actors: {
    // The app provides these two: one loads a game, and the other runs it until it is stopped.
    launch: fromPromise<LocalGame, GameScene>(() => Promise.reject(new Error('No modes provided'))),
    play: fromCallback<EventObject, LocalGame>(() => {}),
  },
  actions: {
    showMenu: assign({ scene: ({ context }) => context.destination, game: null }),
  },
  guards: {
    boundForMode: ({ context }) => isGameScene(context.destination),
  },
  delays: { curtain: CURTAIN_TICKS },
}).createMachine({
  id: 'scene',
  context: ({ input }) => ({ scene: null, destination: input, game: null }),
  initial: 'arriving',
  on: {
    go: { target: '.leaving', actions: assign({ destination: ({ event }) => event.scene }) },
    crash: '.crashed',
  },
  states: {
    arriving: {
      entry: stopChild('game'),
      always: [{ guard: 'boundForMode', target: 'loading' }, { target: 'menu' }],
    },
    menu: { entry: 'showMenu' },
    loading: {
      invoke: {
        id: 'launch',
        src: 'launch',
        input: ({ context }) => context.destination as GameScene,
        onDone: {
          target: 'playing',
          actions: enqueueActions(({ context, enqueue, event: { output: game } }) => {
            if (game.problem) enqueue.emit({ type: 'problem', text: game.problem });
            enqueue.assign({ scene: context.destination, game });
            // It is spawned and not invoked, so that the game plays on behind a closing curtain.
            enqueue.spawnChild('play', { id: 'game', input: game });
          }),
        },
        onError: {
          target: 'menu',
          actions: [
            assign({ destination: { name: 'title' } }),
            emit(({ event }) => ({ type: 'loadFailed', error: event.error })),
          ],
        },
      },
    },
    playing: {
      initial: 'running',
      states: {
        running: { on: { pause: 'paused' } },
        paused: { on: { resume: 'running' } },
      },
      on: {
        finish: {
          target: 'leaving',
          actions: [
            assign({
              destination: ({ context, event }) =>
                context.game?.launcher.sceneAfter(event.result) ?? { name: 'title' },
            }),
            emit(({ context }) => ({ type: 'concluded', next: context.destination })),
          ],
        },
      },
    },
    leaving: { after: { curtain: 'arriving' } },
    crashed: { entry: stopChild('game') },
  },
});

export type SceneActor = ActorRefFrom<typeof sceneMachine>;
