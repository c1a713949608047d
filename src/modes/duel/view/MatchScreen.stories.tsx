import type { Meta } from '@storybook/react-vite';
import { use, useEffect, type ReactNode } from 'react';
import { SCREEN_PARAMETERS } from '../../../../stories/screens/BothSizes';
import { controlled, type ControlledStory as Story } from '../../../../stories/screens/controlled';
import { pouchIn, RIVALS, type Choices } from '../../../../stories/screens/controls';
import { driveClock } from '../../../browser/frames';
import { createClock, type Clock } from '../../../engine/clock';
import { draw, seedRandom } from '../../../engine/random';
import { takeSeat, type SeatProps } from '../../../engine/seat';
import { createSession } from '../../../engine/session';
import { MAX_HP } from '../../../rules/health';
import { STARTING_POUCH } from '../../../rules/pouch';
import { HostContext } from '../../../ui/host';
import { Screen } from '../../../ui/Screen';
import { LEVELS } from '../levels';
import type { MatchSetup } from '../model/match';
import { match, type MatchView } from '../model/matchGame';
import type { MatchEvent } from '../model/matchMachine';
import { drawHabits, TRUTHS } from '../model/tells';
import { MatchScreen } from './MatchScreen';

export default { title: 'Duel/Match', parameters: SCREEN_PARAMETERS } satisfies Meta;

interface MatchAtProps {
  seat: SeatProps<MatchView, MatchEvent>;
  clock: Clock;
  running: boolean | undefined;
}

function MatchAt({ seat, clock, running }: MatchAtProps): ReactNode {
  // A few ticks let a held tell finish its entrance.
  useEffect(() => (running ? driveClock(clock, () => {}) : clock.advance(20)), [clock, running]);
  return (
    <HostContext value={{ ...use(HostContext), clock }}>
      <Screen>
        <MatchScreen {...seat} />
      </Screen>
    </HostContext>
  );
}

function setupFor(choices: Choices): MatchSetup {
  const { seed = 1, rival = 'fox', costume = 'courier', hp = MAX_HP, clues = 1 } = choices;
  return {
    level: LEVELS[RIVALS.indexOf(rival)] ?? LEVELS[0],
    pouch: pouchIn(choices) ?? STARTING_POUCH,
    rivalPouch: { rock: 3, paper: 2, scissors: 1 },
    winsNeeded: 2,
    habits: draw(seedRandom(seed), drawHabits)[0],
    notes: [],
    clues,
    truth: TRUTHS[clues],
    costume,
    health: { hp, dead: false },
  };
}

const PLAIN: Choices = {
  seed: 1,
  rival: 'fox',
  costume: 'courier',
  hp: MAX_HP,
  ...STARTING_POUCH,
  clues: 1,
  running: false,
};

/** The match `ticksLater` after Begin. Without that control it waits at the notebook. */
function matchAt(controls: Choices): Story {
  return controlled({
    controls: { ...PLAIN, ...controls },
    prepare(choices): MatchAtProps {
      const { seed = 1, ticksLater, running } = choices;
      const session = createSession(match, { setup: setupFor(choices), seed });
      const clock = createClock();
      function tick(): void {
        session.advance();
        clock.setTimeout(tick, 1);
      }
      clock.setTimeout(tick, 1);
      if (ticksLater !== undefined) session.send(0, { type: 'continue' });
      clock.advance(ticksLater ?? 0);
      return { seat: takeSeat(session, 0), clock, running };
    },
    draw: (props) => <MatchAt {...props} />,
  });
}

export const Playable: Story = matchAt({ running: true });
export const FoxTail: Story = matchAt({ ticksLater: 180 });
export const CraneFan: Story = matchAt({ rival: 'crane', costume: 'festival', ticksLater: 180 });
export const OgreFeint: Story = matchAt({ rival: 'ogre', costume: 'shadow', ticksLater: 180 });
export const OgreSwitch: Story = matchAt({ rival: 'ogre', costume: 'shadow', ticksLater: 290 });
export const OutOfPaper: Story = matchAt({ paper: 0, scissors: 1, ticksLater: 180 });
export const EmptyPouch: Story = matchAt({ rock: 0, paper: 0, scissors: 0 });
