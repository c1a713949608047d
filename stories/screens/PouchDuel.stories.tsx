import type { Meta } from '@storybook/react-vite';
import type { PouchDuelEvent, PouchDuelView } from '../../src/modes/duel';
import { startTour } from '../../src/modes/duel/model/tour';
import { SCREEN_PARAMETERS } from './BothSizes';
import { pouchIn, RIVALS, type Choices } from './controls';
import type { Start } from './director';
import { moment, type Moment } from './moment';
import { game } from './starts';

export default { title: 'Screens/Pouch duel', parameters: SCREEN_PARAMETERS } satisfies Meta;

const tour = (controls: Choices): Start =>
  game('pouch', { seed: 1, ...controls }, (choices) => {
    const fresh = startTour(choices.seed);
    const { rival = 'fox', hp = fresh.health.hp } = choices;
    const pouch = pouchIn(choices) ?? fresh.pouch;
    return { ...fresh, beaten: RIVALS.indexOf(rival), health: { hp, dead: false }, pouch };
  });

export const Packing: Moment = moment(
  tour({ rival: 'fox', hp: 2, rock: 0, paper: 0, scissors: 0 }),
);

/** Rin packs the fewest tokens allowed, and never chooses a throw. */
export const Beaten: Moment = moment<PouchDuelView, PouchDuelEvent>(tour({}), ({ send, until }) => {
  until(
    ({ phase }) => phase === 'over',
    ({ phase, match, tokensLacking }) => {
      if (phase !== 'packing') send({ type: match?.shown ? 'throw' : 'continue' });
      else send(tokensLacking > 0 ? { type: 'pack', item: 'rock' } : { type: 'ready' });
    },
  );
});
