import { withCue } from '../../../../engine/cues';
import { withDeed } from '../../../../rules/deeds';
import type { Shape } from '../../../../rules/janken';
import { withoutToken } from '../../../../rules/pouch';
import type { Steered } from '../../../../world/model/steering';
import { continueStep, isMidStep, standAt } from '../../../../world/model/walker';
import { hintIn } from '../lessons';
import { say, type Run } from '../run';
import { TRICKS, type Kit } from './kit';
import { previewOf, type Preview } from './preview';
import { reshape } from './reshape';

export function aim(run: Run, shape: Shape): Run {
  const { kit } = run;
  return kit ? withCue({ ...run, kit: { ...kit, aiming: shape } }, 'aim') : run;
}

/** Cancels the trick that is being aimed, and spends no token. */
export function lower(run: Run): Run {
  return run.kit?.aiming ? { ...run, kit: { ...run.kit, aiming: null } } : run;
}

/**
 * While a rock or a screen is aimed, directions turn the player. With scissors, walking goes on.
 */
export function takeAim({ kit, player, steering }: Run): Steered | undefined {
  if (!kit?.aiming || kit.aiming === 'scissors' || kit.pouch[kit.aiming] === 0) return undefined;
  if (isMidStep(player)) return { walker: continueStep(player), steering };
  const facing = steering.buffered?.direction ?? player.facing;
  return { walker: standAt(player.to, facing), steering: { ...steering, buffered: null } };
}

function perform(run: Run, kit: Kit, { shape, target, tiles }: Preview): Run {
  const { tick, player } = run;
  if (target.is === 'lantern' || target.is === 'banner') {
    const { id } = target.is === 'lantern' ? target.lantern : target.banner;
    const cut = withCue(reshape(withDeed(run, 'cuts'), { ...kit, cut: [...kit.cut, id] }), 'snip');
    return withCue(cut, target.is === 'lantern' ? 'snuff' : 'rip');
  }
  if (shape === 'paper') {
    const { ticks } = run.rules.screen ?? TRICKS.paper;
    const screens = [...kit.screens, { tiles, untilTick: tick + ticks }];
    return withCue(reshape(run, { ...kit, screens }), 'unfold');
  }
  const landsAtTick = tick + TRICKS.rock.flightTicks;
  const thrown = tiles.map((to) => ({ from: player.to, to, landsAtTick }));
  return withCue({ ...run, kit: { ...kit, rocks: [...kit.rocks, ...thrown] } }, 'toss');
}

/** Does the trick that is being aimed, if it can work. */
export function doTrick(aiming: Run, shape: Shape): Run {
  const run = lower(aiming);
  if (!run.kit || aiming.kit?.aiming !== shape) return aiming;
  const preview = previewOf(run, shape);
  if (preview.refusal) return withCue(say(run, 'Rin', preview.refusal, { givesWay: true }), 'dud');
  // The scissors are spent only once the player has chosen a token to steal.
  if (preview.target.is === 'rival') return { ...run, wantsToRob: true };
  const { pouch, learnt } = run.kit;
  const hint = hintIn(run);
  const kit = { ...run.kit, pouch: withoutToken(pouch, shape) };
  return hint?.shape === shape
    ? perform({ ...run, line: null }, { ...kit, learnt: [...learnt, hint.id] }, preview)
    : perform(run, kit, preview);
}
