import type { ModeInput } from '../engine/session';
import { bookmarkFormat } from '../saves/bookmark';
import { decode } from '../saves/format';
import type { Settings } from '../saves/settings';
import type { Launcher } from './launcher';
import type { ModeScene } from './scene';

/** A mode that is ready to start. */
export interface Launch {
  launcher: Launcher;
  input: ModeInput<unknown, unknown>;
  /** Why an interrupted game could not be resumed. */
  problem?: string;
}

export function prepareLaunch(
  launcher: Launcher,
  scene: ModeScene,
  settings: Settings,
  newSeed: () => number,
): Launch {
  const input = { setup: launcher.setup(settings), seed: scene.seed ?? newSeed() };
  if (scene.bookmark === undefined) return { launcher, input };

  const read = decode(bookmarkFormat(launcher.progress), scene.bookmark);
  if (read.status !== 'ok') {
    return { launcher, input, problem: `The game cannot be resumed: ${read.cause}.` };
  }
  return { launcher, input: { ...input, seed: read.value.seed, resume: read.value.progress } };
}
