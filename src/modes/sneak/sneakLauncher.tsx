import { use, type ReactNode } from 'react';
import * as v from 'valibot';
import type { AnyActorLogic } from 'xstate';
import { count } from '../../engine/fields';
import { defineLauncher, type GameViewProps, type Launcher } from '../../launcher/launcher';
import { PlayerContext } from '../../launcher/player';
import { FULL_HEALTH } from '../../rules/health';
import { DISTRICTS } from './districts';
import { PLAIN_RULES } from './model/rules';
import { sneakMachine, type SneakSetup } from './model/sneakMachine';
import { replay } from './sneakReplay';
import { SneakScreen, type SneakScreenProps } from './view/SneakScreen';

/** The mode that plays when she stops at the gambler's table. */
interface Gambler {
  machine: AnyActorLogic;
  table: SneakSetup['table'];
  render: SneakScreenProps['renderGambler'];
}

export function sneakLauncher(gambler: Gambler): Launcher {
  function View({ actor }: GameViewProps<typeof sneakMachine>): ReactNode {
    const { best, assistedBest } = use(PlayerContext);
    return (
      <SneakScreen
        actor={actor}
        bestIn={({ name }) => best[`sneak/${name}`]}
        assistedBestIn={({ name }) => assistedBest[`sneak/${name}`]}
        renderGambler={gambler.render}
      />
    );
  }

  return defineLauncher({
    machine: sneakMachine.provide({ actors: { gambler: gambler.machine } }),
    View,
    setup: ({ harmless }): SneakSetup => ({
      ...(harmless && { harmless }),
      districts: DISTRICTS,
      outfit: { health: FULL_HEALTH, purse: 0, costume: 'courier' },
      rules: PLAIN_RULES,
      table: gambler.table,
    }),
    progress: v.object({ district: v.pipe(count, v.maxValue(DISTRICTS.length - 1)), score: count }),
    score: ({ district, score }) => ({ name: `sneak/${DISTRICTS[district]?.name}`, value: score }),
    sceneAfter: () => ({ name: 'arcade' }),
    replay,
  });
}
