import type { ReactNode } from 'react';
import * as v from 'valibot';
import { DISTRICTS } from '../../modes/sneak/districts';
import { PLAIN_RULES } from '../../modes/sneak/model/rules';
import { sneakMachine, type SneakSetup } from '../../modes/sneak/model/sneakMachine';
import { SneakView } from '../../modes/sneak/view/SneakView';
import { DEFAULT_PRICE } from '../../modes/wager/model/table';
import { wagerMachine } from '../../modes/wager/model/wagerMachine';
import { WagerTable } from '../../modes/wager/view/WagerTable';
import { FULL_HEALTH } from '../../rules/health';
import { ASSISTED } from '../../saves/best';
import { count } from '../../saves/fields';
import { useApp, useStored } from '../appContext';
import { defineLauncher, type GameViewProps, type Launcher } from '../launcher';
import { replay } from '../replay/rules/sneak';

function View({ actor }: GameViewProps<typeof sneakMachine>): ReactNode {
  const { scores } = useStored(useApp().best);
  return (
    <SneakView
      actor={actor}
      bestIn={({ name }) => scores[`sneak/${name}`]}
      assistedBestIn={({ name }) => scores[`${ASSISTED}sneak/${name}`]}
      renderGambler={(visit, costume) => <WagerTable actor={visit} costume={costume} />}
    />
  );
}

export const launcher: Launcher = defineLauncher({
  machine: sneakMachine.provide({ actors: { gambler: wagerMachine } }),
  View,
  setup: ({ harmless }): SneakSetup => ({
    ...(harmless && { harmless }),
    districts: DISTRICTS,
    outfit: { health: FULL_HEALTH, purse: 0, costume: 'courier' },
    rules: PLAIN_RULES,
    table: { price: DEFAULT_PRICE },
  }),
  progress: v.object({ district: v.pipe(count, v.maxValue(DISTRICTS.length - 1)), score: count }),
  score: ({ district, score }) => ({ name: `sneak/${DISTRICTS[district]?.name}`, value: score }),
  sceneAfter: () => ({ name: 'arcade' }),
  replay,
});
