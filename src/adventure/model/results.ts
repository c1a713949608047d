import { countOf, type MatchResult } from '../../modes/duel';
import type { Defended } from '../../modes/invaders';
import type { Basket } from '../../modes/market';
import type { ErrandResult } from '../../modes/sneak';
import type { Health } from '../../rules/health';
import type { CharmId } from './charms/ids';
import { withCharm } from './charms/acts';
import { CHARM_WORTH } from './charms/offers';
import { count, type Journey } from './journey';

// These say what each beat's result does to the journey. None of them chooses the next beat.

const ROUNDS_WATCHED = 200;

function withClue(journey: Journey, isEarned: boolean): Journey {
  if (!isEarned) return journey;
  return count({ ...journey, clues: journey.clues === 0 ? 1 : 2 }, { clues: 1 });
}

function withHealth(journey: Journey, { hp, dead }: Health, lost = journey.hp - hp): Journey {
  return count({ ...journey, hp }, { hpLost: Math.max(0, lost) + (dead ? 1 : 0) });
}

export function afterHunt(journey: Journey, result: ErrandResult): Journey {
  const { purse, alarms, unseen, charms, escaped, rivalFirst, health, hpLost } = result;
  const { pouch = journey.pouch, rivalPouch } = result;
  const wasFirst = escaped && !rivalFirst;
  const hunted = { ...journey, purse, alarms, unseen, charms, pouch, rivalPouch, wasFirst };
  const counted = count(hunted, { alarms, races: wasFirst ? 1 : 0 });
  return withHealth(withClue(counted, wasFirst), health, hpLost);
}

export function afterMarket(journey: Journey, { hp, purse, pouch, clues, perk }: Basket): Journey {
  const shopped = { ...journey, hp, purse, pouch, clues, bought: perk };
  return count(perk ? withCharm(shopped, perk) : shopped, { clues: clues - journey.clues });
}

export function afterDefence(journey: Journey, result: Defended): Journey {
  const { health, saucerShot, pouch, deeds } = result;
  const chain = Math.max(journey.figures.chain ?? 0, deeds.longestChain);
  const defended = { ...journey, pouch, figures: { ...journey.figures, chain } };
  return withHealth(withClue(defended, saucerShot), health);
}

export function afterMatch(journey: Journey, result: MatchResult): Journey {
  const { won, rounds, health, pouch, notes } = result;
  const watched = [...journey.rounds, ...rounds].slice(-ROUNDS_WATCHED);
  const counted = count(
    { ...journey, rounds: watched, pouch, notes: won ? undefined : notes },
    { win: countOf('win', rounds), draw: countOf('draw', rounds), loss: countOf('loss', rounds) },
  );
  // A match whose loss is an instant fall does not also cost the HP that it took.
  return withHealth(counted, health, health.dead ? 0 : undefined);
}

export function afterReward(journey: Journey, charm: CharmId | undefined): Journey {
  if (charm) return withCharm(journey, charm);
  const purse = journey.purse + CHARM_WORTH;
  return { ...journey, purse, purseOnArrival: purse };
}
