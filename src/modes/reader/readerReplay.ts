import * as v from 'valibot';
import type { Stored } from '../../engine/migrate';
import { Refusal } from '../../engine/refusal';
import type { ReplayRules } from '../../launcher/replayRules';
import { standingOf } from './model/history';
import type { ReaderEvent, readerMachine, ReaderSetup } from './model/readerMachine';

/**
 * A resumed game's rounds are fed to the mind reader before it opens. This many take a few seconds.
 */
const LONGEST_HISTORY = 50_000;

/** Version 1 named the ogre's weights by a digest, and had only this set. */
const firstSetup = v.object({ brain: v.literal(3_295_185_189) });

function nameWeights(stored: Stored): Stored {
  if (!v.is(firstSetup, stored.setup)) {
    throw new Refusal('it was played against an ogre who was trained differently');
  }
  return { ...stored, setup: { weights: 'people-1' } satisfies ReaderSetup };
}

export const replay: ReplayRules<typeof readerMachine, ReaderEvent> = {
  migrations: [nameWeights],
  allows: ({ history }) => history.length <= LONGEST_HISTORY,
  isFresh: ({ history }) => history === '',
  outcome: ({ context }) => `${standingOf(context.game.progress.history).bestLead} ahead at best`,
  standing: ({ context, value }) => ({
    score: standingOf(context.game.progress.history).bestLead,
    isFinal: value === 'account' || value === 'left',
  }),
};
