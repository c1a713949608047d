import * as v from 'valibot';
import { digestOf } from '../../engine/digest';
import { count } from '../../engine/fields';
import { Refusal } from '../../engine/refusal';
import { shape } from '../../launcher/replayFields';
import { defineReplay, type ReplayRules } from '../../launcher/replayRules';
import weights from '../../rules/mind-reader/weights.json';
import type { ReaderProgress } from './model/game';
import { standingOf } from './model/history';
import type { readerMachine } from './model/readerMachine';

/** The ogre relives a resumed game's rounds in one go, which must not stall the page. */
const LONGEST_HISTORY = 5000;

/** His trained weights would fill a link, so only their digest travels. */
const brain = (): number => digestOf(JSON.stringify(weights));

export const replay: ReplayRules = defineReplay<
  typeof readerMachine,
  null,
  ReaderProgress,
  { brain: number }
>({
  version: 1,
  setup: v.object({ brain: count }),
  pack: () => ({ brain: brain() }),
  unpack(packed) {
    if (packed.brain === brain()) return null;
    throw new Refusal('it was played against an ogre who was trained differently');
  },
  allows: ({ history }) => history.length <= LONGEST_HISTORY,
  events: { pick: { shape }, finish: {}, leave: {} },
  isFresh: ({ history }) => history === '',
  outcome: ({ context }) => `${standingOf(context.game.progress.history).bestLead} ahead at best`,
});
