import { plural } from '../../engine/plural';
import type { ReplayRules } from '../../launcher/replayRules';
import type { Helm } from './model/cannon';
import { isChains } from './model/anyArena';
import { progressOf } from './model/waves';
import type { InvadersEvent, invadersMachine } from './model/invadersMachine';

/** The events that put a new game's steering in the same state as this one's. */
function take({ held, goal }: Helm): InvadersEvent[] {
  const presses = held.toReversed().map((one): InvadersEvent => ({ type: 'press', side: one }));
  return goal === null ? presses : [...presses, { type: 'point', x: goal }];
}

export const replay: ReplayRules<typeof invadersMachine, InvadersEvent> = {
  allows: ({ wave, timesShot }) => wave <= 10_000 && timesShot <= 100,
  latestOnly: 'point',
  opening(before, after) {
    const wasWaiting = before.matches('ready') || before.matches('over');
    if (!wasWaiting || !after.matches('fighting')) return undefined;
    const { arena, helm } = after.context;
    return {
      resume: progressOf(arena, false),
      events: [
        ...take(helm),
        { type: 'start', chord: arena.chord, ...(isChains(arena) && { chains: true }) },
      ],
    };
  },
  isFresh: ({ wave, score, over }) => over || (wave === 1 && score === 0),
  outcome: ({ context: { arena } }) =>
    plural(arena.score, 'point') + (isChains(arena) ? ' in Chains' : ''),
  standing: ({ context: { arena }, value }) => ({
    score: arena.score,
    isFinal: value === 'over' || value === 'left',
    variant: isChains(arena) ? 'chains' : 'classic',
  }),
};
