import type { MatchSetup } from '../../modes/duel/model/match';
import { notebookEntry } from '../../modes/duel/model/notebook';
import { TRUTHS } from '../../modes/duel/model/tells';
import type { DefenceSetup } from '../../modes/invaders/model/defence';
import { defenceTuning } from '../../modes/invaders/model/defenceTuning';
import { chapterOf } from './chapters';
import type { Journey } from './journey';
import { outfitOf } from './sneakSetups';

const INVADERS_PER_ALARM = 3;
/** With more, a slow player loses a whole HP bar to one defence. */
const MOST_EXTRA_INVADERS = 18;
const CHARM_WARDS = 2;
const KEEN_EYE_TRUTH = 0.15;

function some(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

function shieldsEarned({ unseen, alarms }: Journey): { shields: number; because: string } {
  if (unseen) return { shields: 4, because: 'Never seen' };
  if (alarms === 0) return { shields: 3, because: 'Only glimpsed' };
  return alarms < 3
    ? { shields: 2, because: 'Chased' }
    : { shields: 1, because: 'Chased all over' };
}

export function defenceSetup(journey: Journey): DefenceSetup {
  const { district, alarms, perks, clues } = journey;
  const { place, called, level } = chapterOf(journey);
  const { health, costume } = outfitOf(journey);
  const { shields, because } = shieldsEarned(journey);
  const extraInvaders = Math.min(MOST_EXTRA_INVADERS, alarms * INVADERS_PER_ALARM);
  const volley = perks.includes('twin-fireworks') ? 2 : 1;
  return {
    tuning: defenceTuning({ difficulty: district, extraInvaders, shields, volley }),
    background: place,
    health,
    costume,
    wards: perks.includes('paper-charm') ? CHARM_WARDS : 0,
    teaches: district === 0,
    title: `Defend ${called}`,
    briefing: [
      alarms > 0
        ? `${some(alarms, 'alarm')}: ${extraInvaders} more spirits`
        : 'No alarms: no extra spirits',
      `${because}: ${some(shields, 'shield')}`,
    ],
    prize: { headline: 'A clue!', detail: notebookEntry(level, clues === 0 ? 1 : 2).reminder },
  };
}

export function matchSetup(journey: Journey, shakeMs: number): MatchSetup {
  const { district, clues, perks, rounds } = journey;
  const { level } = chapterOf(journey);
  const { health, costume } = outfitOf(journey);
  const truth = TRUTHS[level.opponent][clues] + (perks.includes('keen-eye') ? KEEN_EYE_TRUTH : 0);
  const watched = district === 2 ? rounds : undefined;
  return { level, shakeMs, clues, truth, watched, costume, health };
}
