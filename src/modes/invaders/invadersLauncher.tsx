import type { ReactNode } from 'react';
import * as v from 'valibot';
import { invadersMachine, type InvadersSetup } from '../../modes/invaders/model/invadersMachine';
import { ARCADE } from '../../modes/invaders/model/tuning';
import { InvadersView } from '../../modes/invaders/view/InvadersView';
import { count, randomState } from '../../saves/fields';
import { useApp, useStored } from '../appContext';
import { defineLauncher, type GameViewProps, type Launcher } from '../launcher';
import { replay } from '../replay/rules/invaders';

const scoreName = (chord: boolean): string => (chord ? 'invaders/chord' : 'invaders');

function View({ actor }: GameViewProps<typeof invadersMachine>): ReactNode {
  const { best, settings } = useApp();
  const { scores } = useStored(best);
  return (
    <InvadersView
      actor={actor}
      bestWith={(chord) => scores[scoreName(chord)]}
      chord={useStored(settings).chord}
      onChord={(chord) => settings.update((current) => ({ ...current, chord }))}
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
