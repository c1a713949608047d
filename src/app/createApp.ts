import { createActor, fromPromise, type AnyActorRef } from 'xstate';
import type { TextStore } from '../browser/storage';
import type { Clock } from '../engine/clock';
import { createCommandBus, type CommandBus } from '../input/commands';
import type { Cue } from '../engine/cues';
import type { Unsubscribe } from '../engine/listeners';
import type { ModeEmitted } from '../engine/game';
import type { Music, Tune } from '../engine/tunes';
import { ADVENTURE, type AdventureSave } from '../saves/adventure';
import { ASSISTED, BEST, withScore, type Best } from '../saves/best';
import { bookmarkFormat } from '../saves/bookmark';
import { encode } from '../saves/format';
import { openRecord, type SavedRecord } from '../saves/record';
import { SETTINGS, type Settings } from '../saves/settings';
import { keepBookmark } from './address';
import { watchAssists } from './assists';
import { haltOnCrash } from './crash';
import { createController, type ControllerStore } from '../input/controller';
import { prepareLaunch, type Launch } from './launch';
import { MODES, type ModeEntry } from './modes';
import { connectMusic } from './music';
import { connectNavigation, enterAddress, type Navigation } from './navigation';
import { createNotices, type Notices } from './notices';
import { keepLastGame } from './replays/lastGame';
import { connectRecordings, type Recordings } from './replays/recordings';
import { loadReplayTools } from './replays/useReplayTools';
import type { GameScene } from './scene';
import { sceneMachine, type SceneActor } from './sceneMachine';
import { createUpdates, type Updates } from './updates';

export interface Devices {
  clock: Clock;
  store: TextStore;
  play: (cue: Cue, volume: number) => void;
  playMusic?: (music: Music) => void;
  newSeed: () => number;
  /** Ends the app's listeners. */
  signal: AbortSignal;
}

export interface App extends Navigation {
  actor: SceneActor;
  clock: Clock;
  commands: CommandBus;
  /** For what lies over a paused game, which hears nothing. */
  pauseCommands: CommandBus;
  controller: ControllerStore;
  isAssisted: () => boolean;
  settings: SavedRecord<Settings>;
  best: SavedRecord<Best>;
  adventure: SavedRecord<AdventureSave>;
  newSeed: () => number;
  notices: Notices;
  recordings: Recordings;
  store: TextStore;
  updates: Updates;
  playCue: (cue: Cue) => void;
  requestTune: (tune: Tune, rank: number) => Unsubscribe;
  toggleMute: () => void;
}

/** Starts the root actor outside React, where StrictMode cannot start it twice. */
export function createApp({ clock, store, play, playMusic, newSeed, signal }: Devices): App {
  const notices = createNotices();
  const settings = openRecord(SETTINGS, store, notices.add);
  const best = openRecord(BEST, store, notices.add);
  const adventure = openRecord(ADVENTURE, store, notices.add);
  const stores = { adventure, notices };

  function playCue(cue: Cue): void {
    const { muted, effectsVolume } = settings.get();
    if (!muted) play(cue, effectsVolume / 100);
  }

  function hear(event: ModeEmitted<unknown>, speaker: AnyActorRef): void {
    const snapshot = actor.getSnapshot();
    const { game } = snapshot.context;
    // Behind a closing curtain the address already belongs to the next scene.
    if (!game || !snapshot.matches('playing')) return;
    if (event.type === 'cue') playCue(event.cue);
    // A mode inside another, like the gambler on the map, does not checkpoint the game.
    if (event.type === 'checkpoint' && speaker === game.actor) {
      const { progress } = event;
      const format = bookmarkFormat(game.launcher.progress);
      const assisted = game.keeper?.keep(progress, stores, isAssisted()) ?? isAssisted();
      const mark = assisted && { assisted };
      keepBookmark(encode(format, { seed: game.input.seed, progress, ...mark }));
      const { name, value } = game.launcher.score(progress);
      best.update((scores) =>
        withScore(scores, { name: assisted ? ASSISTED + name : name, value }),
      );
    }
  }

  const launch = fromPromise<Launch, GameScene>(async ({ input: scene }) => {
    if (scene.name === 'replay' || scene.code !== undefined) {
      return (await loadReplayTools()).launchReplay(scene, settings.get());
    }
    const mode: ModeEntry = MODES[scene.name];
    const { launcher, keeper } = await mode.load();
    const fresh = prepareLaunch(launcher, scene, settings.get(), newSeed);
    const input = keeper?.recall(fresh.input, stores, scene.seed !== undefined);
    return { ...fresh, keeper, input: input ?? fresh.input };
  });

  const actor: SceneActor = createActor(sceneMachine.provide({ actors: { launch } }), {
    clock,
    logger: console.error,
    input: enterAddress(notices),
    // Emitted events do not bubble, so every actor is listened to as it is made.
    inspect(event) {
      if (event.type !== '@xstate.actor') return;
      const speaker = event.actorRef as AnyActorRef;
      speaker.on('*', (said) => hear(said, speaker));
    },
  });
  actor.subscribe((snapshot) => clock.setFrozen(snapshot.matches({ playing: 'paused' })));
  haltOnCrash(actor);
  const isAssisted = watchAssists(actor, settings);
  actor.on('problem', ({ text }) => notices.add(text));
  const navigation = connectNavigation(actor, notices, signal);
  const requestTune = connectMusic(actor, settings, (music) => playMusic?.(music), signal);
  const recordings = connectRecordings(actor, clock);
  keepLastGame(recordings, signal);
  actor.start();

  return {
    ...navigation,
    actor,
    clock,
    commands: createCommandBus(),
    pauseCommands: createCommandBus(),
    controller: createController(settings),
    isAssisted,
    settings,
    best,
    adventure,
    newSeed,
    notices,
    recordings,
    store,
    updates: createUpdates(),
    playCue,
    requestTune,
    toggleMute: () => settings.update((current) => ({ ...current, muted: !current.muted })),
  };
}
