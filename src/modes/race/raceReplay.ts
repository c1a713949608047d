import * as v from 'valibot';
import { plural } from '../../engine/plural';
import type { ReplayRules } from '../../launcher/replayRules';
import { racerIn } from './model/meadow';
import type { raceMachine } from './model/raceMachine';
import { typed, type RaceEvent } from './model/schemas';

/** The outcome and the ghost are those of the first seat, which is always a person's. */
export const replay: ReplayRules<typeof raceMachine, RaceEvent> = {
  allows: ({ seats, wins }) =>
    seats.every(({ name, device }) => v.is(typed, name) && v.is(typed, device ?? '')) &&
    wins.every((count) => count <= 9),
  opening(before, after) {
    const isStarted = after.matches({ meadow: 'ready' }) || after.matches({ meadow: 'racing' });
    const wasWaiting = before.matches('lobby') || before.matches('over');
    const { match, meadow } = after.context;
    if (!wasWaiting || !isStarted || match.rounds > 0) return undefined;
    return {
      resume: { ...match, random: before.context.meadow.random },
      events: [{ type: 'start', camp: meadow.racers[0]?.path[0] }],
    };
  },
  isFresh: ({ rounds, wins }) => rounds === 0 && wins.every((count) => count === 0),
  outcome: ({ context: { match } }) => `${match.wins[0]} of ${plural(match.rounds, 'round')}`,
  footfall(snapshot) {
    const { match, meadow } = snapshot.context;
    const walker = racerIn(meadow, 0)?.walker;
    if (!walker || !snapshot.matches({ meadow: 'racing' })) return undefined;
    const tick = meadow.tick - meadow.roundStart;
    return { leg: match.rounds, tick, walker };
  },
};
