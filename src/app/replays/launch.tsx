import type { ReactNode } from 'react';
import * as v from 'valibot';
import { Refusal } from '../../engine/refusal';
import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { withAssistsOf } from '../../rules/assists';
import type { Settings } from '../../saves/settings';
import { GhostContext } from '../../world/view/ghost';
import { prepareLaunch, type Launch } from '../launch';
import { MODES } from '../modes';
import type { GameScene, ModeScene } from '../scene';
import { playbackMachine } from '../../replay/model/playbackMachine';
import { createProjector } from '../../replay/model/playhead';
import { openShowing, type Showing } from '../../replay/open';
import { Target } from '../../replay/view/Target';
import { Viewer } from '../../replay/view/Viewer';

/** The app runs only the playback, which never checkpoints, so watching saves nothing. */
function watch(showing: Showing, fromGame: boolean): Launch {
  const projector = createProjector(showing.tape, showing.survey);
  const launcher = defineLauncher({
    machine: playbackMachine,
    View: ({ actor }): ReactNode => (
      <Viewer playback={actor} showing={showing} projector={projector} fromGame={fromGame} />
    ),
    setup: () => ({ length: showing.tape.ticks }),
    unhurried: true,
    progress: v.unknown(),
    score: () => ({ name: 'replay', value: 0 }),
    sceneAfter: () => ({ name: 'arcade' }),
  });
  return { launcher, input: { setup: { length: showing.tape.ticks }, seed: 0 } };
}

/** The replay's own game, to be played from its start. */
function challenge(showing: Showing, scene: ModeScene, settings: Settings): Launch {
  const { mode, launcher: plain, tape, survey, isResumed, isCustom } = showing;
  if (mode !== scene.name) throw new Refusal(`it is a game of ${MODES[mode].title}`);
  const launcher: Launcher = {
    ...plain,
    // She plays it with her own assists, whichever the replay had.
    setup: () => withAssistsOf(plain.setup(settings), tape.input.setup),
    View: (props): ReactNode => (
      <GhostContext value={survey.ghost}>
        <plain.View {...props} />
        <Target showing={showing} />
      </GhostContext>
    ),
    // A stranger's setup or head start must not become her best result.
    ...((isResumed || isCustom) && { score: () => ({ name: mode, value: 0 }) }),
  };
  const launch = prepareLaunch(launcher, { ...scene, seed: tape.input.seed }, settings, () => 0);
  return { ...launch, input: { ...tape.input, ...launch.input } };
}

export async function launchReplay(scene: GameScene, settings: Settings): Promise<Launch> {
  const showing = await openShowing(scene.code ?? '', settings);
  return scene.name === 'replay'
    ? watch(showing, scene.fromGame ?? false)
    : challenge(showing, scene, settings);
}
