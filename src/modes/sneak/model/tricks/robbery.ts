import { withCue } from '../../../../engine/cues';
import { withDeed } from '../../../../rules/deeds';
import type { Shape } from '../../../../rules/janken';
import { withoutToken, withToken } from '../../../../rules/pouch';
import { between, dot, lengthOf, OFFSETS } from '../../../../world/model/geometry';
import { positionOf } from '../../../../world/model/walker';
import { makeNoise } from '../guards/watch';
import { say, type Run, type SeenRun } from '../run';

/** A little longer than the scissors' own reach, because both of them may be walking. */
const REACH = 1.9;

/** Whether the player's scissors can rob the rival. Null if the rival is out of reach. */
export function robberyIn({ hunt, player }: SeenRun): 'open' | 'facing' | 'wary' | null {
  if (!hunt) return null;
  const { walker, robbed, heldTicks } = hunt.rival;
  const toPlayer = between(positionOf(walker), positionOf(player));
  if (lengthOf(toPlayer) > REACH) return null;
  if (robbed) return 'wary';
  return heldTicks > 0 || dot(OFFSETS[walker.facing], toPlayer) < 0 ? 'open' : 'facing';
}

export function canTake({ hunt }: SeenRun, shape: Shape): boolean {
  return Boolean(hunt?.rival.pouch[shape]);
}

/**
 * Trades the player's scissors for a rival's token. The shout brings guards, and ends the head
 * start.
 */
export function rob(run: Run, shape: Shape): Run {
  const { hunt, kit, rules } = run;
  if (!hunt || !kit) return run;
  const { plan, pouch, walker } = hunt.rival;
  const rival = { ...hunt.rival, pouch: withoutToken(pouch, shape), robbed: true, waitTicks: 0 };
  const playerPouch = withToken(withoutToken(kit.pouch, 'scissors'), shape);
  const robbed = {
    ...withDeed(run, 'cuts'),
    hunt: { ...hunt, rival },
    kit: { ...kit, pouch: playerPouch },
  };
  const told = say(withCue(withCue(robbed, 'snip'), 'token'), plan.name, `My ${shape}! Thief!`);
  return makeNoise(told, positionOf(walker), rules.earshot);
}
