import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { sneak } from './game';
import { ARCADE } from './model/setup';
import type { SneakProgress } from './model/sneakMachine';
import { replay } from './sneakReplay';
import { ArcadeScreen } from './view/ArcadeScreen';
import type { SneakScreenProps } from './view/SneakScreen';

export function sneakLauncher(Gambler: SneakScreenProps['Gambler']): Launcher {
  return defineLauncher({
    game: sneak,
    Screen: (props) => <ArcadeScreen {...props} Gambler={Gambler} />,
    setup: ({ harmless }) => ({ ...ARCADE, ...(harmless && { harmless }) }),
    score(progress) {
      // The machine's other kind of checkpoint comes only from an errand.
      const { district, score } = progress as SneakProgress;
      return { name: `sneak/${ARCADE.districts[district]}`, value: score };
    },
    sceneAfter: () => ({ name: 'arcade' }),
    replay,
  });
}
