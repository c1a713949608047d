import { plural } from '../../engine/plural';
import { describeClue } from '../../modes/duel';
import { PLAIN_TERMS, SPIRITS_PER_ALERT, type DefenceSetup } from '../../modes/invaders';
import { MOST_ALERT } from '../../rules/alert';
import { chapterOf } from './chapters';
import { matchTermsOf } from './matchSetup';
import { rivalPouchOf, type Journey } from './journey';
import { outfitOf } from './sneakSetups';
import { termsOf } from './terms';

const MOST_EARNED_SHIELDS = 4;

function saucerPrize(journey: Journey): DefenceSetup['prize'] {
  return journey.clues === 2
    ? { headline: 'Got it!', detail: 'You have both clues already' }
    : {
        headline: 'A clue!',
        detail: describeClue(chapterOf(journey).level, matchTermsOf(journey).clues),
      };
}

function shieldsEarned({ unseen, alarms }: Journey): { shields: number; because: string } {
  if (unseen) return { shields: MOST_EARNED_SHIELDS, because: 'Unseen in the street' };
  if (alarms === 0) return { shields: 3, because: 'Glimpsed in the street' };
  return alarms < 3
    ? { shields: 2, because: 'Chased in the street' }
    : { shields: 1, because: 'Chased again and again' };
}

export function defenceSetup(journey: Journey): DefenceSetup {
  const { night, alarms, pouch, charms = 0 } = journey;
  const { background, called, difficulty, rival, teaches = false } = chapterOf(journey);
  const { health, costume } = outfitOf(journey);
  const { shields, because } = shieldsEarned(journey);
  const earned = { alert: Math.min(MOST_ALERT, alarms), shields, wards: charms };
  const terms = termsOf('defence', { ...PLAIN_TERMS, district: difficulty, ...earned }, journey);
  const gifts = [
    terms.wards > 0 && plural(terms.wards, 'free hit'),
    terms.shields > shields && plural(terms.shields - shields, 'more shield'),
  ].filter(Boolean);
  return {
    terms,
    pouch,
    rival: { name: rival.look, pouch: rivalPouchOf(journey) },
    background,
    health,
    costume,
    // Tonight's run may be someone's first game.
    teaches: teaches && (night === 1 || night === 'tonight'),
    title: `Defend ${called}`,
    briefing: [
      terms.alert > 0
        ? `Guards on alert: ${terms.alert * SPIRITS_PER_ALERT} more spirits a wave`
        : 'No alarms: no extra spirits',
      `${because}: ${shields} of ${MOST_EARNED_SHIELDS} shields`,
      ...(gifts.length > 0 ? [`Charms and wards: ${gifts.join(', ')}`] : []),
    ],
    prize: saucerPrize(journey),
  };
}
