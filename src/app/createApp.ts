import {
  createActor,
  fromCallback,
  fromPromise,
  type EventObject,
  type SnapshotFrom,
} from 'xstate';
import type { TextStore } from '../browser/storage';
import type { Clock } from '../engine/clock';
import { createCommandBus, type CommandBus } from '../input/commands';
import type { Cue } from '../engine/cues';
import type { Unsubscribe } from '../engine/listeners';
import { createStore, type Store, type WritableStore } from '../engine/store';
import type { Music, Tune } from '../engine/tunes';
import { ADVENTURE, type AdventureSave } from '../adventure/save';
import { BEST, type Best } from '../saves/best';
import { openRecord, type SavedRecord } from '../saves/record';
import { SETTINGS, type Settings } from '../saves/settings';
import { watchAssists } from './game/assists';
import { createController, type ControllerStore } from '../input/controller';
import type { LocalGame } from './game/localGame';
import { MODES } from './modes';
import { connectMusic } from './music';
import { connectNavigation, enterAddress, type Navigation } from './navigation';
import { createNotices, type Notices } from './notices';
import type * as Games from './game/play';
import { storeLastGame } from './replays/lastGame';
import { connectRecordings, type Recordings } from './replays/recordings';
import { isModeScene, type GameScene } from './scene';
import { sceneMachine, type SceneActor } from './sceneMachine';
import type { Updates } from './background/updates';

export interface Devices {
  clock: Clock;
  store: TextStore;
  play: (cue: Cue, volume: number) => void;
  playMusic?: (music: Music) => void;
  newSeed: () => number;
  /** Ends the app's listeners. */
  signal: AbortSignal;
}

/** What input handling needs to know of a room, whose match runs on the server. */
interface RoomOnShow {
  isPlaying: boolean;
  /** For an Esc that nothing in the room has used. */
  onEscape: () => void;
}

export interface App extends Navigation {
  actor: SceneActor;
  /** The actor's state, for React. */
  state: Store<SnapshotFrom<SceneActor>>;
  clock: Clock;
  commands: CommandBus;
  /** The pause menu has its own commands, so that the paused game hears none. */
  pauseCommands: CommandBus;
  controller: ControllerStore;
  /** The code that loads with the first game, once it has arrived. */
  games: () => typeof Games | undefined;
  isAssisted: () => boolean;
  /** True while the inspector keeps the clock still, which it does without the pause menu. */
  isHeld: WritableStore<boolean>;
  settings: SavedRecord<Settings>;
  best: SavedRecord<Best>;
  adventure: SavedRecord<AdventureSave>;
  newSeed: () => number;
  notices: Notices;
  recordings: Recordings;
  roomOnShow: WritableStore<RoomOnShow | undefined>;
  signal: AbortSignal;
  store: TextStore;
  updates: Updates;
  playCue: (cue: Cue) => void;
  requestTune: (tune: Tune, rank: number) => Unsubscribe;
  toggleMute: () => void;
}

/** Starts the root actor outside React, where StrictMode cannot start it twice. */
export function createApp(devices: Devices): App {
  const { clock, store, playMusic, newSeed, signal } = devices;
  const notices = createNotices();
  const settings = openRecord(SETTINGS, store, notices.add);
  const best = openRecord(BEST, store, notices.add);
  const adventure = openRecord(ADVENTURE, store, notices.add);

  function playCue(cue: Cue): void {
    const { muted, effectsVolume } = settings.get();
    if (!muted) devices.play(cue, effectsVolume / 100);
  }

  let games: typeof Games | undefined;

  const launch = fromPromise<LocalGame, GameScene>(async ({ input: scene, signal: left }) => {
    // The mode is asked for at once, so that the two downloads go side by side.
    const mode = isModeScene(scene) ? MODES[scene.name].load() : undefined;
    [games] = await Promise.all([import('./game/play'), mode]);
    return games.launch(scene, await mode, app, left);
  });

  const play = fromCallback<EventObject, LocalGame>(({ input: game, sendBack }) =>
    games?.play(game, app, (result) => sendBack({ type: 'finish', result })),
  );

  const actor: SceneActor = createActor(sceneMachine.provide({ actors: { launch, play } }), {
    clock,
    input: enterAddress(notices),
  });
  const isHeld = createStore(false);
  const freeze = (): void =>
    clock.setFrozen(isHeld.get() || actor.getSnapshot().matches({ playing: 'paused' }));
  actor.subscribe(freeze);
  isHeld.subscribe(freeze);
  const isAssisted = watchAssists(actor, settings);
  actor.on('problem', ({ text }) => notices.add(text));
  const navigation = connectNavigation(actor, notices, signal);
  const requestTune = connectMusic(actor, settings, (music) => playMusic?.(music), signal);
  const recordings = connectRecordings(actor);
  storeLastGame(recordings, signal);
  const state = createStore(actor.getSnapshot());
  actor.subscribe(state.set);

  const app: App = {
    ...navigation,
    actor,
    state,
    clock,
    commands: createCommandBus(),
    pauseCommands: createCommandBus(),
    controller: createController(settings),
    games: () => games,
    isAssisted,
    isHeld,
    settings,
    best,
    adventure,
    newSeed,
    notices,
    recordings,
    roomOnShow: createStore<RoomOnShow | undefined>(undefined),
    signal,
    store,
    updates: createStore<(() => void) | undefined>(undefined),
    playCue,
    requestTune,
    toggleMute: () => settings.update((current) => ({ ...current, muted: !current.muted })),
  };
  actor.start();
  return app;
}
