import { use, type ReactNode } from 'react';
import * as v from 'valibot';
import { count, randomState } from '../../engine/fields';
import { defineLauncher, type GameViewProps, type Launcher } from '../../launcher/launcher';
import { PlayerContext } from '../../launcher/player';
import { replay } from './invadersReplay';
import { invadersMachine, type InvadersSetup } from './model/invadersMachine';
import { ARCADE } from './model/tuning';
import { InvadersScreen } from './view/InvadersScreen';

const scoreName = (chord: boolean): string => (chord ? 'invaders/chord' : 'invaders');

function View({ actor }: GameViewProps<typeof invadersMachine>): ReactNode {
  const { best, options, choose } = use(PlayerContext);
  return (
    <InvadersScreen
      actor={actor}
      bestWith={(chord) => best[scoreName(chord)]}
      chord={options.chord}
      onChord={(chord) => choose({ chord })}
    />
  );
}

export const launcher: Launcher = defineLauncher({
  machine: invadersMachine,
  View,
  setup: ({ harmless }): InvadersSetup => ({ tuning: ARCADE, ...(harmless && { harmless }) }),
  progress: v.object({
    wave: v.pipe(count, v.minValue(1)),
    score: count,
    timesShot: count,
    reinforced: v.boolean(),
    tally: v.object({ shots: count, piercers: count, kills: count, saucers: count, jams: count }),
    saucerIn: count,
    random: randomState,
    chord: v.boolean(),
    over: v.boolean(),
  }),
  score: ({ chord, score }) => ({ name: scoreName(chord), value: score }),
  sceneAfter: () => ({ name: 'arcade' }),
  replay,
});
