import type { Meta } from '@storybook/react-vite';
import { SCREEN_PARAMETERS } from '../../../../stories/screens/BothSizes';
import { controlled, type ControlledStory as Story } from '../../../../stories/screens/controlled';
import { pouchIn, type Choices } from '../../../../stories/screens/controls';
import { takeSeat } from '../../../engine/seat';
import { createSession } from '../../../engine/session';
import { STARTING_POUCH } from '../../../rules/pouch';
import { Screen } from '../../../ui/Screen';
import { SHAPE_OF } from '../model/board';
import type { Member } from '../model/chains/fields';
import type { DefenceSetup } from '../model/defence';
import { defence } from '../model/defenceGame';
import { PLAIN_TERMS } from '../model/defenceTerms';
import { DefenceScreen } from './DefenceScreen';

/** The first board of this seed has paper lit. */
const PAPER_LIT_SEED = 0;

const HARBOUR: DefenceSetup = {
  terms: PLAIN_TERMS,
  pouch: STARTING_POUCH,
  rival: { name: 'fox', pouch: { rock: 3, paper: 2, scissors: 1 } },
  background: 'harbour',
  health: { hp: 4, dead: false },
  costume: 'courier',
  teaches: true,
  title: 'Defend the harbour',
  briefing: [],
  prize: { headline: 'A clue!' },
};

const ROCKS = Array.from({ length: 9 }, (_, index): Member => ({
  kind: 'plain',
  shape: 'rock',
  column: (index % 3) - 1,
  row: Math.floor(index / 3),
  life: 1,
}));

export default { title: 'Invaders/Defence', parameters: SCREEN_PARAMETERS } satisfies Meta;

const SKY = { formation: 0, score: 0, x: 320, y: 130, heading: 1, rowHeight: 36, tokens: [] };

/** A defence `ticksLater` after its start. With `members`, it begins with a shot of paper at them. */
function defenceAt(ticks: number, members?: Member[], changes?: Partial<DefenceSetup>): Story {
  const controls: Choices = { hp: 4, costume: 'courier', ...STARTING_POUCH, ticksLater: ticks };
  return controlled({
    controls,
    prepare(choices) {
      const { hp = 0, costume = HARBOUR.costume, ticksLater } = choices;
      const health = { hp, dead: false };
      const pouch = pouchIn(choices) ?? HARBOUR.pouch;
      const setup = { ...HARBOUR, ...changes, health, costume, pouch };
      const resume = members && {
        health,
        wards: 0,
        saucerShot: false,
        spirits: 1,
        sky: { ...SKY, members },
      };
      const session = createSession(defence, { setup, seed: PAPER_LIT_SEED, resume });
      session.send(0, { type: 'start' });
      session.advance();
      const square = session.view(0).arena.board.lit.find((one) => SHAPE_OF[one] === 'paper');
      if (members && square) session.send(0, { type: 'square', square });
      session.advance(ticksLater);
      return takeSeat(session, 0);
    },
    draw: (seat) => (
      <Screen>
        <DefenceScreen {...seat} />
      </Screen>
    ),
  });
}

export const FirstLesson: Story = defenceAt(1);
export const MidChain: Story = defenceAt(42, ROCKS);
export const GrandChain: Story = defenceAt(85, ROCKS);
export const GreatSpirit: Story = defenceAt(
  1,
  [{ kind: 'great', shape: 'scissors', column: 0, row: 1, life: 9 }],
  { terms: { ...PLAIN_TERMS, wards: 1 }, background: 'tower', teaches: false },
);
