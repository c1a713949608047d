import { use, type ReactNode } from 'react';
import type { SeatProps } from '../../engine/seat';
import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { PlayerContext } from '../../launcher/player';
import { invaders, type InvadersView } from './game';
import { replay } from './invadersReplay';
import type { InvadersEvent } from './model/invadersMachine';
import type { InvadersSetup } from './model/invadersSetup';
import { ARCADE } from './model/tuning';
import { progressOf, type Variant } from './model/waves';
import { InvadersScreen } from './view/InvadersScreen';

function scoreName({ chord, chains }: Variant): string {
  if (chains) return 'invaders/chains';
  return chord ? 'invaders/chord' : 'invaders';
}

function Screen({ view, send }: SeatProps<InvadersView, InvadersEvent>): ReactNode {
  const { best, options, choose } = use(PlayerContext);
  return (
    <InvadersScreen
      view={view}
      send={send}
      bestWith={(variant) => best[scoreName(variant)]}
      chord={options.chord}
      onChord={(chord) => choose({ chord })}
    />
  );
}

export const launcher: Launcher = defineLauncher({
  game: invaders,
  Screen,
  setup: ({ harmless }): InvadersSetup => ({ tuning: ARCADE, ...(harmless && { harmless }) }),
  score: ({ chord, chains, score }) => ({
    name: scoreName({ chord, chains: chains !== undefined }),
    value: score,
  }),
  progressSoFar: ({ arena }: InvadersView) => progressOf(arena, false),
  sceneAfter: () => ({ name: 'arcade' }),
  replay,
});
