import type { Launcher } from '../launcher/launcher';
import { sneakLauncher } from '../modes/sneak/sneakLauncher';
import { WagerTable } from '../modes/wager/view/WagerTable';

/** A mode may not import another mode's screens, so the two are joined here. */
export const launcher: Launcher = sneakLauncher(WagerTable);
