import { withCue } from '../../../../engine/cues';
import { centreOf, isSame, tileUnder } from '../../../../world/model/geometry';
import type { Lantern } from '../district';
import { stir, type Guard } from '../guards/guard';
import { GUARD_KINDS } from '../guards/kinds';
import { hasArrived } from '../guards/moves';
import { isWithin, withGuards } from '../guards/watch';
import type { Run } from '../run';
import { cutLanterns, isInPool } from './ground';
import { reshape } from './reshape';

/** A lamplighter notices a cut lantern from this many tiles away. */
export const RELIGHTING_REACH = 12;
const RELIGHTING_TICKS = 45;

/** The cut lantern that a lamplighter is walking to. */
function targetOf({ mind, lastSeen }: Guard, cut: readonly Lantern[]): Lantern | undefined {
  return mind === 'relighting'
    ? cut.find(({ tile }) => isSame(tile, tileUnder(lastSeen)))
    : undefined;
}

function mindLanterns(guard: Guard, cut: readonly Lantern[]): Guard {
  const { kind, mind, walker, ticksLeft } = guard;
  if (GUARD_KINDS[kind].needsLight) {
    const isDark = cut.some((lantern) => isInPool(lantern, walker.to));
    return isDark === (mind === 'blind') ? guard : stir(guard, isDark ? 'dark' : 'light');
  }
  if (mind === 'relighting') {
    const target = targetOf(guard, cut);
    if (!target) return stir(guard, 'light');
    const isAtWork = hasArrived(guard, target.tile) && ticksLeft > RELIGHTING_TICKS;
    return isAtWork ? { ...guard, ticksLeft: RELIGHTING_TICKS } : guard;
  }
  if (!GUARD_KINDS[kind].relights) return guard;
  const near = cut.find(({ tile }) => isWithin(guard, centreOf(tile), RELIGHTING_REACH));
  return near ? stir(guard, 'dark', centreOf(near.tile)) : guard;
}

/** One tick of what cut lanterns do: they blind bell-ringers, and bring lamplighters. */
export function tendLanterns(run: Run): Run {
  const { kit } = run;
  const isInTheDark = ({ mind }: Guard): boolean => mind === 'blind' || mind === 'relighting';
  if (!kit || (kit.cut.length === 0 && !run.guards.some(isInTheDark))) return run;
  const cut = cutLanterns(run);
  const guards = run.guards.map((guard) => mindLanterns(guard, cut));
  const relit = guards.flatMap((guard) => {
    const target = targetOf(guard, cut);
    return target && guard.ticksLeft <= 1 && hasArrived(guard, target.tile) ? [target.id] : [];
  });
  if (relit.length === 0) return withGuards(run, guards);
  const stillCut = kit.cut.filter((id) => !relit.includes(id));
  return withCue(reshape({ ...run, guards }, { ...kit, cut: stillCut }), 'relight');
}
