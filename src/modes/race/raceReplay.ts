import * as v from 'valibot';
import { listNames } from '../../engine/listNames';
import { plural } from '../../engine/plural';
import { seedRandom } from '../../engine/random';
import type { ReplayRules } from '../../launcher/replayRules';
import { championsOf, isDecided, newMatch, scoreline } from './model/match';
import { racerIn } from './model/meadow';
import { progressOf, type Race } from './model/race';
import type { raceMachine } from './model/raceMachine';
import { typed, type RaceEvent } from './model/schemas';
import { nameOf, vacate } from './model/seats';

/** It names the winner. Before there is one, it counts the first seat's rounds and names a leader. */
function outcomeOf({ played: { match }, meadow }: Race): string {
  const { seats, wins, rounds } = match;
  const names = (some: number[]): string => listNames(some.map((seat) => nameOf(seats, seat)));
  const champions = championsOf(match, meadow.tuning);
  if (champions.length > 0) {
    const score = seats.slice(1).some(({ by }) => by !== 'nobody') ? scoreline(match) : 'alone';
    return `${names(champions)} ${champions.length > 1 ? 'shared the win' : 'won'} ${score}`;
  }
  const own = `${wins[0]} of ${plural(rounds, 'round')}`;
  const leaders = championsOf(match, { winsNeeded: Math.max(...wins) });
  if (leaders.includes(0)) return own;
  return `${own} (${names(leaders)} ${leaders.length > 1 ? 'lead' : 'leads'})`;
}

/** The ghost is that of the first seat, which is always a person's. */
export const replay: ReplayRules<typeof raceMachine, RaceEvent> = {
  allows: ({ seats, wins }) =>
    seats.every(({ name, device }) => v.is(typed, name) && v.is(typed, device ?? '')) &&
    wins.every((count) => count <= 9),
  opening(before, after) {
    const isStarted = after.matches({ meadow: 'ready' }) || after.matches({ meadow: 'racing' });
    const wasWaiting = before.matches('lobby') || before.matches('over');
    const { match, meadow } = after.context;
    if (!wasWaiting || !isStarted || match.rounds > 0) return undefined;
    const { secret, racers } = meadow;
    return {
      resume: { ...progressOf(after.context), random: before.context.meadow.random },
      events: [{ type: 'start', camp: racers[0]?.path[0], ...(secret !== null && { secret }) }],
    };
  },
  isFresh: ({ rounds, wins }) => rounds === 0 && wins.every((count) => count === 0),
  challenge(resume, { context: { played, meadow } }) {
    const isResumed = played.course[0]?.round !== 0;
    const match =
      resume && isResumed ? resume : newMatch(played.match.seats, played.course[0]?.range);
    const random = resume?.random ?? seedRandom(meadow.seed);
    return { ...match, seats: vacate(match.seats), random, course: played.course };
  },
  outcome: ({ context }) => outcomeOf(context),
  standing({ context: { played, meadow }, status }) {
    const {
      wins: [won = 0],
      rounds,
    } = played.match;
    return {
      // More rounds won is better, and then fewer rounds played.
      score: won + won / (rounds + 1),
      isFinal: isDecided(played.match, meadow.tuning) || status === 'done',
    };
  },
  footfall(snapshot) {
    const { match, meadow } = snapshot.context;
    const walker = racerIn(meadow, 0)?.walker;
    if (!walker || !snapshot.matches({ meadow: 'racing' })) return undefined;
    const tick = meadow.tick - meadow.roundStart;
    return { leg: match.rounds, tick, walker };
  },
};
