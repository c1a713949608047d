import { shallowEqual } from '@xstate/react';
import type { ReactNode } from 'react';
import type { Store } from '../../../engine/store';
import { Banner, type BannerProps } from '../../../ui/signs/Banner';
import { Burst } from '../../../ui/signs/Burst';
import { Hint } from '../../../ui/signs/Hint';
import { Sting } from '../../../ui/signs/Sting';
import { useStore } from '../../../ui/useStore';
import { OVERRUN_COST } from '../model/defence';
import type { DefenceView } from '../model/defenceGame';
import { MIDDLE } from '../model/field';
import { lessonFor } from './lessons';

const BANNER_Y = 170;
/** Hints go between the rack and the shields. */
const HINT_Y = 292;

function verdict({ overrun, health, hits, setup }: DefenceView): BannerProps {
  const cost = setup.harmless ? 'No harm done' : `-${OVERRUN_COST} HP`;
  if (overrun) return { headline: 'They have landed', detail: cost, tone: 'bad' };
  if (health.dead) return { headline: 'Cannon destroyed', tone: 'bad' };
  const detail = hits === 0 ? 'Not a scratch' : 'The lanterns are safe';
  return { headline: 'Sky clear!', detail, tone: 'good' };
}

function bannerIn(now: DefenceView): BannerProps | null {
  if (now.phase === 'celebrating') return { ...now.setup.prize, tone: 'good' };
  return now.phase === 'ending' || now.phase === 'over' ? verdict(now) : null;
}

function hintIn({ phase, setup, arena }: DefenceView): string | null {
  if (phase === 'warded') return 'The charm took the hit';
  if (phase === 'wrecked') return 'Hit! -1 HP';
  return setup.teaches && phase === 'fighting' ? lessonFor(arena) : null;
}

/** What is said over a defence: lessons, hits, the saucer's prize and how it ended. */
export function DefenceSigns({ view }: { view: Store<DefenceView> }): ReactNode {
  const hint = useStore(view, hintIn);
  const banner = useStore(view, bannerIn, shallowEqual);
  const stung = useStore(view, ({ arena, overrun }) => arena.struck || overrun);
  return (
    <div role="status" style={{ pointerEvents: 'none' }}>
      {stung && <Sting />}
      {hint && <Hint text={hint} y={HINT_Y} />}
      {banner?.tone === 'good' && <Burst x={MIDDLE} y={BANNER_Y + 36} size={420} />}
      {banner && <Banner {...banner} y={BANNER_Y} />}
    </div>
  );
}
