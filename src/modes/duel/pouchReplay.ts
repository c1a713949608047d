import type { ReplayRules } from '../../launcher/replayRules';
import type { PouchDuelEvent, pouchDuelMachine } from './model/pouchDuelMachine';
import { isUnbegun, pointsOf, settled } from './model/tour';

export const replay: ReplayRules<typeof pouchDuelMachine, PouchDuelEvent> = {
  isFresh: isUnbegun,
  outcome: ({ context }) => `${pointsOf(settled(context.tour))} points`,
  standing: ({ context, value }) => ({
    score: pointsOf(settled(context.tour)),
    isFinal: value === 'over' || value === 'finished',
  }),
};
