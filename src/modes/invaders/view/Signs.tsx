import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { Banner } from '../../../ui/signs/Banner';
import { Hint } from '../../../ui/signs/Hint';
import { Sting } from '../../../ui/signs/Sting';
import type { InvadersActor } from '../model/invadersMachine';
import { lessonFor } from './lessons';
import type { InvadersSnapshot } from './selectors';

function clearedWaveIn({ value, context }: InvadersSnapshot): number | null {
  return typeof value === 'object' && 'cleared' in value ? context.stage.wave : null;
}

/** What is said over the sky: lessons, a cleared wave, the end, and the sting of a hit. */
export function Signs({ actor }: { actor: InvadersActor }): ReactNode {
  const lesson = useSelector(actor, ({ context }) => lessonFor(context.stage));
  const struck = useSelector(actor, ({ context }) => context.stage.struck);
  const cleared = useSelector(actor, clearedWaveIn);
  const ending = useSelector(actor, (snapshot) => snapshot.matches('ending'));
  return (
    <div role="status" style={{ pointerEvents: 'none' }}>
      {struck && <Sting />}
      {lesson && <Hint text={lesson} y={272} />}
      {ending && <Banner headline="Game over" tone="bad" y={150} />}
      {cleared && (
        <Banner headline="Sky clear!" detail={`Wave ${cleared} is beaten`} tone="good" y={150} />
      )}
    </div>
  );
}
