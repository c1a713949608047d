import * as v from 'valibot';
import { Refusal } from '../engine/refusal';
import { withAssistsOf } from '../rules/assists';
import { readLink } from './format/link';
import type { Settings } from '../saves/settings';
import { createSurvey, type Survey } from './model/scan';
import { screen, type Screened } from './check';

/** A replay that is open, to be watched or beaten. */
export interface Showing extends Screened {
  survey: Survey;
  /** It began from a checkpoint, whose winnings cannot be recomputed. */
  isResumed: boolean;
  /** Its setup is not the one that this player's Arcade would deal, assists aside. */
  isCustom: boolean;
}

export async function openShowing(code: string, settings: Settings): Promise<Showing> {
  const screened = await screen(readLink(code));
  const { launcher, rules, tape } = screened;
  const { setup, resume } = tape.input;
  const own = launcher.setup(settings);
  const packed = (one: unknown): string =>
    JSON.stringify(v.parse(rules.setup, rules.pack(one, resume)));

  const survey = createSurvey(tape, rules);
  survey.work(() => !survey.keyframeFor(0));
  if (!survey.keyframeFor(0)) throw new Refusal('its game cannot be started');
  return {
    ...screened,
    survey,
    isResumed: resume !== undefined && !rules.isFresh?.(resume),
    isCustom: packed(withAssistsOf(own, setup)) !== packed(own),
  };
}
