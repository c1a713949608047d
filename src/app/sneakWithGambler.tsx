import type { Launcher } from '../launcher/launcher';
import { sneakLauncher } from '../modes/sneak/sneakLauncher';
import { DEFAULT_PRICE } from '../modes/wager/model/table';
import { wagerMachine } from '../modes/wager/model/wagerMachine';
import { WagerTable } from '../modes/wager/view/WagerTable';

/** Neither mode may import the other, so they are joined here. */
export const launcher: Launcher = sneakLauncher({
  machine: wagerMachine,
  table: { price: DEFAULT_PRICE },
  render: (visit, costume) => <WagerTable actor={visit} costume={costume} />,
});
