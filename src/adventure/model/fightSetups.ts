import { plural } from '../../engine/plural';
import { notebookEntry, TRUTHS, type MatchSetup } from '../../modes/duel';
import { defenceTuning, type DefenceSetup } from '../../modes/invaders';
import { chapterOf } from './chapters';
import type { Journey } from './journey';
import { outfitOf } from './sneakSetups';

const INVADERS_PER_ALARM = 3;
/** With more invaders, a slow player loses a whole HP bar to one defence. */
const MOST_EXTRA_INVADERS = 18;
const CHARM_WARDS = 2;
const KEEN_EYE_TRUTH = 0.15;

function shieldsEarned({ unseen, alarms }: Journey): { shields: number; because: string } {
  if (unseen) return { shields: 4, because: 'Never seen' };
  if (alarms === 0) return { shields: 3, because: 'Only glimpsed' };
  return alarms < 3
    ? { shields: 2, because: 'Chased' }
    : { shields: 1, because: 'Chased all over' };
}

export function defenceSetup(journey: Journey): DefenceSetup {
  const { alarms, perks, clues, charms = 0 } = journey;
  const { background, called, difficulty, teaches = false, level } = chapterOf(journey);
  const { health, costume } = outfitOf(journey);
  const { shields, because } = shieldsEarned(journey);
  const extraInvaders = Math.min(MOST_EXTRA_INVADERS, alarms * INVADERS_PER_ALARM);
  const volley = perks.includes('twin-fireworks') ? 2 : 1;
  const wards = charms + (perks.includes('paper-charm') ? CHARM_WARDS : 0);
  return {
    tuning: defenceTuning({ difficulty, extraInvaders, shields, volley }),
    background,
    health,
    costume,
    wards,
    teaches,
    title: `Defend ${called}`,
    briefing: [
      alarms > 0
        ? `${plural(alarms, 'alarm')}: ${extraInvaders} more spirits`
        : 'No alarms: no extra spirits',
      `${because}: ${plural(shields, 'shield')}`,
      ...(wards > 0 ? [`Charms: ${plural(wards, 'free hit')}`] : []),
    ],
    prize: { headline: 'A clue!', detail: notebookEntry(level, clues === 0 ? 1 : 2).reminder },
  };
}

export function matchSetup(journey: Journey, shakeMs: number): MatchSetup {
  const { clues, perks, rounds } = journey;
  const { level, readsMinds } = chapterOf(journey);
  const { health, costume } = outfitOf(journey);
  const truth = TRUTHS[level.opponent][clues] + (perks.includes('keen-eye') ? KEEN_EYE_TRUTH : 0);
  const watched = readsMinds ? rounds : undefined;
  return { level, shakeMs, clues, truth, watched, costume, health };
}
