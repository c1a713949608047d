import { Refusal } from '../../engine/refusal';
import { checkReplay, type CheckedReplay } from '../../replay/check';
import { readLink } from '../../replay/format/link';
import type { Replay } from '../../replay/format/replay';
import { openReplay, type OpenedReplay } from '../../replay/open';
import type { Settings } from '../../saves/settings';
import type { Launch } from '../game/launch';
import { isModeName, MODES, type ModeName } from '../modes';
import { warmUp } from '../resume/warmUp';
import type { GameScene } from '../scene';
import { challenge } from './challenge';
import { watch } from './watch';

/** Loads the mode that a replay names, and checks the replay against it. */
export async function loadReplay(replay: Replay): Promise<CheckedReplay> {
  const loaded = isModeName(replay.mode) ? await MODES[replay.mode].load() : undefined;
  return checkReplay(replay, loaded?.launcher);
}

export async function openCode(code: string, settings: Settings): Promise<OpenedReplay> {
  const checked = await loadReplay(readLink(code));
  await warmUp(checked);
  return openReplay(checked, settings);
}

export async function launchReplay(scene: GameScene, settings: Settings): Promise<Launch> {
  const opened = await openCode(scene.code ?? '', settings);
  // Only a replay of a known mode passes the check.
  const mode = opened.replay.mode as ModeName;
  if (scene.name === 'replay') return watch(opened, mode, scene);
  if (scene.name !== mode) throw new Refusal(`it is a game of ${MODES[mode].title}`);
  return challenge(opened, scene, settings);
}
