import { inSlices } from '../../browser/slices';
import type { Launch } from '../game/launch';

/** Resolves once the game can start without stalling the page. */
export async function warmUp({
  launcher,
  input,
}: Pick<Launch, 'launcher' | 'input'>): Promise<void> {
  const { setup, resume } = input;
  if (resume === undefined) return;
  await inSlices((hasTime) => launcher.warmUp?.(resume, setup, hasTime) ?? true);
}
