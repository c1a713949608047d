import * as v from 'valibot';
import type { Stored } from '../../engine/migrate';
import { plural } from '../../engine/plural';
import { Refusal } from '../../engine/refusal';
import type { ReplayRules } from '../../launcher/replayRules';
import type { SneakEvent } from './model/events';
import { resultOf } from './model/result';
import type { sneakMachine } from './model/sneakMachine';

/** Version 1 named the map that was played by a digest of its contents. */
const FIRST_MAPS = [
  { name: 'harbour', digest: 1321926722 },
  { name: 'garden', digest: 4146522744 },
  { name: 'tower', digest: 648675169 },
] as const;

const firstSetup = v.looseObject({ map: v.object({ name: v.string(), digest: v.number() }) });
const firstResume = v.object({ district: v.number() });

function nameMapsById(replay: Stored): Stored {
  const { setup, resume } = replay;
  if (!v.is(firstSetup, setup))
    throw new Refusal('it does not say which map was played', 'setup.map');
  const { map, ...rest } = setup;
  const played = FIRST_MAPS[v.is(firstResume, resume) ? resume.district : 0];
  // A checkpoint that names no district is refused later, with the other bad checkpoints.
  if (played && (played.name !== map.name || played.digest !== map.digest)) {
    throw new Refusal(`it was played on another version of the map "${map.name.slice(0, 20)}"`);
  }
  return { ...replay, setup: { ...rest, districts: FIRST_MAPS.map(({ name }) => name) } };
}

export const replay: ReplayRules<typeof sneakMachine, SneakEvent> = {
  migrations: [nameMapsById],
  earlierSetups: [{ districts: FIRST_MAPS.map(({ name }) => name) }],
  opening(before, after) {
    const wasWaiting = before.matches('travelling') || before.matches({ district: 'ready' });
    if (!wasWaiting || !after.matches({ district: 'sneaking' })) return undefined;
    const district = after.context.chosen;
    return { resume: { district, score: 0 }, events: [{ type: 'start', district }] };
  },
  isFresh: () => true,
  outcome({ context: { run } }) {
    if (run.escaped) return plural(resultOf(run).score, 'point');
    return run.health.dead ? 'caught' : 'unfinished';
  },
  standing(snapshot) {
    const { run, chosen } = snapshot.context;
    return {
      score: run.escaped ? resultOf(run).score : 0,
      isFinal: snapshot.matches({ district: 'over' }) || snapshot.matches('left'),
      variant: chosen,
    };
  },
  footfall: ({ context: { chosen, run } }) => ({ leg: chosen, tick: run.tick, walker: run.player }),
};
