import type { ReactNode } from 'react';
import { SneakScreen } from '../../src/modes/sneak/view/SneakScreen';
import { MAX_HP } from '../../src/rules/health';
import type { Shape } from '../../src/rules/janken';
import { STARTING_POUCH } from '../../src/rules/pouch';
import { Screen } from '../../src/ui/Screen';
import { controlled, type ControlledStory } from './controlled';
import { COVERS, pouchIn, type Choices } from './controls';
import { Missed } from './missed';
import { openYard, type Yard, type YardPlan } from './yard';

export type YardScript = (yard: Yard) => void;

const RIN = { hp: MAX_HP, cover: 'none', costume: 'courier', ...STARTING_POUCH } satisfies Choices;

const NoGambler = (): ReactNode => null;

/** The street's screen on a small map, played by `script` and then held still. */
export function still(plan: YardPlan, script: YardScript, more: Choices = {}): ControlledStory {
  return controlled({
    controls: { ...RIN, ...more },
    prepare(choices) {
      const { hp, costume, guard, cover = 'none', ticksLater = 0 } = choices;
      const pouch = pouchIn(choices);
      const yard = openYard({ ...plan, hp, costume, guard, pouch, cover: COVERS.indexOf(cover) });
      script(yard);
      yard.advance(ticksLater);
      return yard.seat;
    },
    draw: (seat) => (
      <Screen>
        <SneakScreen {...seat} Gambler={NoGambler} />
      </Screen>
    ),
  });
}

/** Takes a step to the right, and aims a trick that way. */
export const aim =
  (shape: Shape): YardScript =>
  ({ step, seat, run }) => {
    if (!run().kit?.pouch[shape]) throw new Missed(`Rin has no ${shape} to use`);
    step('right');
    seat.send({ type: 'aim', shape });
  };

/** Aims a trick as `aim` does, lets it go, and plays on until `wait` is met. */
export const trick =
  (shape: Shape, ...wait: Parameters<Yard['until']>): YardScript =>
  (yard) => {
    aim(shape)(yard);
    yard.seat.send({ type: 'use', shape });
    yard.until(...wait);
  };
