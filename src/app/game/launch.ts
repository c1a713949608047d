import type { ModeInput } from '../../engine/game';
import type { Session } from '../../engine/session';
import type { Store } from '../../engine/store';
import type { Launcher } from '../../launcher/launcher';
import type { Recorded } from '../../launcher/replayRules';
import type { Replay } from '../../replay/format/replay';
import { bookmarkFormat } from '../../saves/bookmark';
import { decode } from '../../saves/format';
import type { Settings } from '../../saves/settings';
import type { Autosave } from './autosave';
import type { ModeScene } from '../scene';

/** A mode that is ready to start, with the recording of its interrupted game. */
export interface Launch extends Recorded {
  launcher: Launcher;
  autosave?: Autosave | undefined;
  input: ModeInput<unknown, unknown>;
  /** The interrupted game had an assist. */
  wasAssisted?: boolean | undefined;
  /** Why an interrupted game could not be resumed. */
  problem?: string;
  /**
   * The game that the replay viewer is playing back. The viewer's own game is only its controls.
   */
  watched?: { replay: Replay; session: Store<Session> };
}

export function prepareLaunch(
  launcher: Launcher,
  scene: ModeScene,
  settings: Settings,
  newSeed: () => number,
): Launch {
  const input = { setup: launcher.setup(settings), seed: scene.seed ?? newSeed() };
  if (scene.bookmark === undefined) return { launcher, input };

  const read = decode(bookmarkFormat(launcher.game.progress), scene.bookmark);
  if (read.status !== 'ok') {
    return { launcher, input, problem: `The game cannot be resumed: ${read.cause}.` };
  }
  const { seed, progress, assisted } = read.value;
  return { launcher, input: { ...input, seed, resume: progress }, wasAssisted: assisted };
}
