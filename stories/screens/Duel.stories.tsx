import type { Meta } from '@storybook/react-vite';
import type { DuelEvent, DuelView } from '../../src/modes/duel';
import { judge } from '../../src/rules/janken';
import { SCREEN_PARAMETERS } from './BothSizes';
import type { Director } from './director';
import { moment, onPhone, type Moment } from './moment';

export default { title: 'Screens/Duel', parameters: SCREEN_PARAMETERS } satisfies Meta;

/** Throws rock at once in every round, and goes on after each level. */
function throwRocks(
  { send, until }: Director<DuelView, DuelEvent>,
  done: (view: DuelView) => boolean,
): void {
  until(done, ({ phase }) => send({ type: phase === 'level-end' ? 'continue' : 'throw' }));
}

export const Countdown: Moment = moment({ name: 'duel' });

export const Shake: Moment = moment({ name: 'duel' }, ({ wait }) => wait(260));

export const RoundWon: Moment = moment<DuelView, DuelEvent>({ name: 'duel' }, (director) => {
  throwRocks(director, (view) => view.phase === 'outcome' && judge(view.throws) === 'win');
});

export const LevelLost: Moment = moment<DuelView, DuelEvent>({ name: 'duel' }, (director) => {
  throwRocks(director, (view) => view.phase === 'level-end' && !view.won);
});

export const CountdownOnPhone: Moment = { ...onPhone(Countdown), tags: ['!test'] };
export const ShakeOnPhone: Moment = { ...onPhone(Shake), tags: ['!test'] };
export const RoundWonOnPhone: Moment = { ...onPhone(RoundWon), tags: ['!test'] };
export const LevelLostOnPhone: Moment = { ...onPhone(LevelLost), tags: ['!test'] };
