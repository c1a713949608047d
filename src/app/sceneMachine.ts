import {
  assign,
  emit,
  enqueueActions,
  fromPromise,
  log,
  setup,
  stopChild,
  type ActorRefFrom,
  type AnyActorRef,
  type AnyStateMachine,
} from 'xstate';
import { CURTAIN_TICKS } from '../engine/ticks';
import type { Launch } from './launch';
import { isGameScene, type GameScene, type Scene } from './scene';

export interface Game extends Launch {
  actor: AnyActorRef;
}

interface SceneContext {
  /** What is on screen; nothing before the first scene. */
  scene: Scene | null;
  destination: Scene;
  /** The mode on screen, if the scene is one. */
  game: Game | null;
}

type SceneEvent =
  | { type: 'go'; scene: Scene }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'crash' }
  | { type: 'xstate.done.actor.game'; output: unknown }
  | { type: 'xstate.error.actor.game'; error: unknown };

/** What the address bar and the player need to hear about. */
export type SceneEmitted =
  | { type: 'concluded'; next: Scene }
  | { type: 'loadFailed'; error: unknown }
  | { type: 'problem'; text: string };

/** Modes arrive at run time, but XState's types give an id only to actors named in `setup`. */
type SpawnAny = (machine: AnyStateMachine, options: { id: string; input: unknown }) => AnyActorRef;

export const sceneMachine = setup({
  types: {
    input: {} as Scene,
    context: {} as SceneContext,
    events: {} as SceneEvent,
    emitted: {} as SceneEmitted,
  },
  actors: {
    launch: fromPromise<Launch, GameScene>(() => Promise.reject(new Error('No modes provided'))),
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
    'xstate.error.actor.game': { target: '.crashed', actions: log(({ event }) => event.error) },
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
          actions: enqueueActions(({ enqueue, event: { output: launch } }) => {
            if (launch.problem) enqueue.emit({ type: 'problem', text: launch.problem });
            enqueue.assign(({ context, spawn }) => ({
              scene: context.destination,
              game: {
                ...launch,
                actor: (spawn as SpawnAny)(launch.launcher.machine, {
                  id: 'game',
                  input: launch.input,
                }),
              },
            }));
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
        'xstate.done.actor.game': {
          target: 'leaving',
          actions: [
            assign({
              destination: ({ context, event }) =>
                context.game?.launcher.sceneAfter(event.output) ?? { name: 'title' },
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
