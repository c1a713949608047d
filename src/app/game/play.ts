import type { Unsubscribe } from '../../engine/listeners';
import type { Launcher } from '../../launcher/launcher';
import type { App } from '../createApp';
import { prepareLaunch, type Launch } from './launch';
import type { LocalGame } from './localGame';
import type { ModeEntry } from '../modes';
import { loadReplayTools } from '../replays/useReplayTools';
import { openGame } from '../resume/openGame';
import { startSaver } from '../resume/saver';
import type { GameScene, ModeScene } from '../scene';

// The title runs no game, so all of this loads with the first one.

export { MotionFeatures } from '../../ui/Motion';
export { PauseMenu } from '../shell/PauseMenu';

type LoadedMode = Awaited<ReturnType<ModeEntry['load']>>;

/** The player's own game, and not a replay's. */
function prepareOwn(launcher: Launcher, scene: ModeScene, app: App): Launch {
  const own = prepareLaunch(launcher, scene, app.settings.get(), app.newSeed);
  if (scene.seed !== undefined || scene.bookmark !== undefined) return own;
  const resume: unknown = launcher.gentleStart?.(app.best.get().scores, own.input.seed);
  return resume === undefined ? own : { ...own, input: { ...own.input, resume } };
}

async function prepare(scene: GameScene, mode: LoadedMode | undefined, app: App): Promise<Launch> {
  const settings = app.settings.get();
  const fromReplay = async (): Promise<Launch> =>
    (await loadReplayTools()).launchReplay(scene, settings);
  if (!mode || scene.name === 'replay') return fromReplay();
  const { launcher, autosave } = mode;
  const fresh = scene.code === undefined ? prepareOwn(launcher, scene, app) : await fromReplay();
  return { ...fresh, autosave, ...autosave?.recall(fresh.input, app, scene) };
}

/** Opens a scene's game. A replay has no `mode`. `signal` aborts if the player goes elsewhere meanwhile. */
export async function launch(
  scene: GameScene,
  mode: LoadedMode | undefined,
  app: App,
  signal: AbortSignal,
): Promise<LocalGame> {
  const crash = (): void => app.actor.send({ type: 'crash' });
  return openGame(await prepare(scene, mode, app), scene.name, crash, signal);
}

/** Runs a game on the app's clock, sounds it and saves it, until it is stopped. */
export function play(game: LocalGame, app: App, onFinish: (result: unknown) => void): Unsubscribe {
  const { actor, clock, playCue } = app;
  const { session } = game;
  const saver = startSaver(game, app);

  function finishIfOver(): void {
    if (session.isOver) onFinish(session.result);
  }

  function stopSaving(): void {
    saver.stop({ hasCrashed: actor.getSnapshot().matches('crashed') });
  }

  const stops = [
    session.listen((event) => {
      // Behind a closing curtain the address already belongs to the next scene.
      if (!actor.getSnapshot().matches('playing')) return;
      if (event.type === 'cue') playCue(event.cue);
      else saver.checkpoint(event.progress);
    }),
    session.subscribe(finishIfOver),
    game.run(clock),
    app.state.subscribe(() => app.state.get().matches('playing') || stopSaving()),
    stopSaving,
  ];
  finishIfOver();
  return () => stops.forEach((stop) => stop());
}
