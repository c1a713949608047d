import type { SnapshotFrom } from 'xstate';
import { defineGame, ONE_SEAT, trusted } from '../../../engine/game';
import { countOf, isWon, type MatchResult, type MatchSetup } from './match';
import { matchEvents, matchMachine, type ShownTell } from './matchMachine';
import { matchProgress, type MatchProgress } from './matchProgress';
import { choiceIn, momentOf, type Choice, type Moment } from './roundView';

interface Standing extends Pick<
  MatchSetup,
  'level' | 'shakeMs' | 'clues' | 'truth' | 'costume' | 'health'
> {
  harmless: boolean;
  /** The rounds that have been scored. */
  rounds: MatchProgress;
  shown: ShownTell | null;
}

export type MatchView = (Moment | { phase: 'notebook' }) & Choice & Standing;

function viewFor({ value, context, children }: SnapshotFrom<typeof matchMachine>): MatchView {
  const { setup, health, rounds, shown } = context;
  const round = children.round?.getSnapshot();
  return {
    ...(value === 'notebook' ? { phase: value } : momentOf(round, isWon(rounds))),
    ...choiceIn(round),
    level: setup.level,
    shakeMs: setup.shakeMs,
    clues: setup.clues,
    truth: setup.truth,
    costume: setup.costume,
    harmless: setup.harmless ?? false,
    health,
    rounds,
    shown,
  };
}

function describe({ won, rounds }: MatchResult): string {
  const [wins, losses] = [countOf('win', rounds), countOf('loss', rounds)];
  return won
    ? `Rin won the match ${wins} to ${losses}.`
    : `The rival won the match ${losses} to ${wins}.`;
}

export const match = defineGame({
  seats: ONE_SEAT,
  setup: trusted<MatchSetup>(),
  events: matchEvents,
  progress: matchProgress,
  machine: matchMachine,
  viewFor,
  describe,
});
