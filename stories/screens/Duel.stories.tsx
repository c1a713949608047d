import type { Meta } from '@storybook/react-vite';
import type { DuelActor, duelMachine } from '../../src/modes/duel/model/duelMachine';
import type { Outcome } from '../../src/rules/janken';
import { SCREEN_PARAMETERS } from './BothSizes';
import { moment, onPhone, present, type Moment } from './moment';
import { shapeFor } from './moves';

export default { title: 'Screens/Duel', parameters: SCREEN_PARAMETERS } satisfies Meta;

function aimFor(outcome: Outcome, actor: DuelActor): void {
  const { round } = actor.getSnapshot().children;
  if (!round?.getSnapshot().matches('shake')) return;
  round.send({ type: 'pick', shape: shapeFor(outcome, round.getSnapshot().context.opponent) });
  round.send({ type: 'throw' });
}

export const Countdown: Moment = moment({ name: 'duel' });

export const Shake: Moment = moment({ name: 'duel' }, ({ wait }) => wait(260));

export const RoundWon: Moment = moment<typeof duelMachine>({ name: 'duel' }, ({ actor, until }) => {
  const round = present(actor.getSnapshot().children.round);
  until(
    () => round.getSnapshot().matches('outcome'),
    () => aimFor('win', actor),
  );
});

export const LevelLost: Moment = moment<typeof duelMachine>(
  { name: 'duel' },
  ({ actor, until }) => {
    until(
      () => actor.getSnapshot().matches('levelLost'),
      () => aimFor('loss', actor),
    );
  },
);

export const CountdownOnPhone: Moment = { ...onPhone(Countdown), tags: ['!test'] };
export const ShakeOnPhone: Moment = { ...onPhone(Shake), tags: ['!test'] };
export const RoundWonOnPhone: Moment = { ...onPhone(RoundWon), tags: ['!test'] };
export const LevelLostOnPhone: Moment = { ...onPhone(LevelLost), tags: ['!test'] };
