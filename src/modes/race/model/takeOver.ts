import { MAX_SEED } from '../../../engine/chance';
import { isolate } from '../../../engine/isolate';
import { draw, seedRandom } from '../../../engine/random';
import type { Strength } from '../../../world/model/seeker';
import { HANDS_OFF } from '../../../world/model/steering';
import { resumeSearch } from './bot';
import { racerIn, tell, withRacer } from './meadow';
import { meadowViewFor } from './meadowView';
import type { Race } from './race';
import { botName, nameOf } from './seats';

const STAND_IN: Strength = 'keen';

/** Hands a person's seat to a bot, which goes on from where they stand with what they had seen. */
export function takeOver(race: Race, seat: number): Race {
  const { match, meadow } = race;
  const leaver = racerIn(meadow, seat);
  if (!leaver || leaver.seeker) return race;

  const seats = match.seats.with(seat, { name: botName(leaver.name), by: STAND_IN, device: null });
  const name = nameOf(seats, seat);
  const [seed, random] = draw(meadow.random, (roll) => Math.floor(roll() * MAX_SEED));
  const seeker = resumeSearch(meadowViewFor(meadow, seat, false), seat, {
    range: meadow.tuning.ranges[match.range],
    wits: meadow.tuning.wits,
    strength: STAND_IN,
    random: seedRandom(seed),
  });
  const taken = withRacer(meadow, seat, (old) => ({ ...old, name, seeker, steering: HANDS_OFF }));
  const news = `A bot takes over from ${isolate(leaver.name)}.`;
  return { ...race, match: { ...match, seats }, meadow: tell({ ...taken, random }, 'news', news) };
}
