import { plural } from '../../engine/plural';
import type { MatchSetup } from '../../modes/duel/model/match';
import { notebookEntry } from '../../modes/duel/model/notebook';
import { TRUTHS } from '../../modes/duel/model/tells';
import type { DefenceSetup } from '../../modes/invaders/model/defence';
import { defenceTuning } from '../../modes/invaders/model/defenceTuning';
import type { Tuning } from '../../modes/invaders/model/tuning';
import { chapterOf } from './chapters';
import type { Journey, Siege } from './journey';
import { outfitOf } from './sneakSetups';

const INVADERS_PER_ALARM = 3;
/** With more, a slow player loses a whole HP bar to one defence. */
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

/** The spirits that were left close ranks, as low as they had come. */
function restOfWave(tuning: Tuning, { spirits, depth, saucerShot }: Siege): Tuning {
  const { rack, saucer } = tuning;
  const left = Math.min(spirits, rack.columns * rack.rows + (rack.extras ?? 0));
  const columns = Math.min(rack.columns, left);
  const lines = Math.ceil(left / columns);
  const rows = Math.min(rack.rows, Math.floor(left / columns));
  const top = Math.max(rack.top.first, depth - ((lines - 1) * rack.pitch.y) / 2);
  return {
    ...tuning,
    rack: {
      ...rack,
      columns,
      rows,
      extras: left - columns * rows,
      top: { first: top, perWave: 0, limit: top },
    },
    saucer: saucerShot ? { ...saucer, leastAliens: Infinity } : saucer,
  };
}

export function defenceSetup(journey: Journey): DefenceSetup {
  const { district, alarms, perks, clues, charms = 0 } = journey;
  const { place, called, level } = chapterOf(journey);
  const { health, costume } = outfitOf(journey);
  const { shields, because } = shieldsEarned(journey);
  const extraInvaders = Math.min(MOST_EXTRA_INVADERS, alarms * INVADERS_PER_ALARM);
  const volley = perks.includes('twin-fireworks') ? 2 : 1;
  const wards = charms + (perks.includes('paper-charm') ? CHARM_WARDS : 0);
  const whole: DefenceSetup = {
    tuning: defenceTuning({ difficulty: district, extraInvaders, shields, volley }),
    background: place,
    health,
    costume,
    wards,
    teaches: district === 0,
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
  const siege = journey.underway?.siege;
  if (!siege) return whole;
  return {
    ...whole,
    tuning: restOfWave(whole.tuning, siege),
    health: siege.health,
    wards: siege.wards,
    briefing: [`${plural(siege.spirits, 'spirit')} to go`],
  };
}

export function matchSetup(journey: Journey, shakeMs: number): MatchSetup {
  const { district, clues, perks, rounds } = journey;
  const { level } = chapterOf(journey);
  const { health, costume } = outfitOf(journey);
  const truth = TRUTHS[level.opponent][clues] + (perks.includes('keen-eye') ? KEEN_EYE_TRUTH : 0);
  const watched = district === 2 ? rounds : undefined;
  return {
    level,
    shakeMs,
    clues,
    truth,
    watched,
    costume,
    health,
    played: journey.underway?.rounds ?? [],
  };
}
