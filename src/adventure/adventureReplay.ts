import type { ReplayRules } from '../launcher/replayRules';
import type { AdventureEvent, adventureMachine } from './model/adventureMachine';
import { scoreOf } from './model/score';
import { nameOfRun } from './nightNames';

export const replay: ReplayRules<typeof adventureMachine, AdventureEvent> = {
  latestOnly: 'point',
  dealsAfresh: true,
  outcome: ({ context: { journey } }) =>
    `${scoreOf(journey)} on ${nameOfRun(journey).toLowerCase()}`,
  standing: ({ context, status }) => ({
    score: scoreOf(context.journey),
    isFinal: status === 'done',
  }),
};
