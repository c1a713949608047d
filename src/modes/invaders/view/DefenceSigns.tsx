import { shallowEqual, useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { Banner, type BannerProps } from '../../../ui/signs/Banner';
import { Burst } from '../../../ui/signs/Burst';
import { Hint } from '../../../ui/signs/Hint';
import { Sting } from '../../../ui/signs/Sting';
import { OVERRUN_COST, type Defence } from '../model/defence';
import type { DefenceActor } from '../model/defenceMachine';
import { MIDDLE } from '../model/field';
import { lessonFor } from './lessons';
import { defencePhaseIn, type DefenceSnapshot } from './selectors';

const BANNER_Y = 170;
/** Between the rack and the shields. */
const HINT_Y = 292;

function verdict({ overrun, health, hits, setup }: Defence): BannerProps {
  const cost = setup.harmless ? 'No harm done' : `-${OVERRUN_COST} HP`;
  if (overrun) return { headline: 'They have landed', detail: cost, tone: 'bad' };
  if (health.dead) return { headline: 'Cannon destroyed', tone: 'bad' };
  const detail = hits === 0 ? 'Not a scratch' : 'The lanterns are safe';
  return { headline: 'Sky clear!', detail, tone: 'good' };
}

function bannerIn(snapshot: DefenceSnapshot): BannerProps | null {
  if (snapshot.matches('celebrating')) return { ...snapshot.context.setup.prize, tone: 'good' };
  return defencePhaseIn(snapshot) === 'over' ? verdict(snapshot.context) : null;
}

function hintIn(snapshot: DefenceSnapshot): string | null {
  const { setup, stage } = snapshot.context;
  if (snapshot.matches('warded')) return 'The charm took the hit';
  if (snapshot.matches('wrecked')) return 'Hit! -1 HP';
  return setup.teaches && snapshot.matches('fighting') ? lessonFor(stage) : null;
}

/** What is said over a defence: lessons, hits, the saucer's prize and how it ended. */
export function DefenceSigns({ actor }: { actor: DefenceActor }): ReactNode {
  const hint = useSelector(actor, hintIn);
  const banner = useSelector(actor, bannerIn, shallowEqual);
  const stung = useSelector(actor, ({ context }) => context.stage.struck || context.overrun);
  return (
    <div role="status" style={{ pointerEvents: 'none' }}>
      {stung && <Sting />}
      {hint && <Hint text={hint} y={HINT_Y} />}
      {banner?.tone === 'good' && <Burst x={MIDDLE} y={BANNER_Y + 36} size={420} />}
      {banner && <Banner {...banner} y={BANNER_Y} />}
    </div>
  );
}
