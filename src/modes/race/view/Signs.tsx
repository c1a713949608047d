import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { Banner } from '../../../ui/Banner';
import { Hint } from '../../../ui/Hint';
import { centreOf } from '../../../world/model/geometry';
import { tileOf } from '../../../world/model/walker';
import { WARMTH_WORDS } from '../../../world/view/PingMark';
import { formatTile, goalOf, litFrom, type Meadow } from '../model/meadow';
import type { RaceActor } from '../model/raceMachine';
import { listNames } from '../model/seats';
import { framingIn, type Moment, type RaceSnapshot } from './selectors';

/** One lesson at a time, in a match's first round. */
function lessonIn({ context: { meadow, match } }: RaceSnapshot): string | null {
  const [first] = meadow.racers;
  if (!first || match.rounds > 0) return null;
  if (first.path.length < 4) return 'Find the middle of a stone platform in the dark';
  const lit = litFrom(meadow, tileOf(first.walker));
  if (lit.some(({ surface }) => surface === 'stone')) return 'Stone! The spot is three blocks in.';
  return first.ping ? null : 'Ping ({confirm}) to learn if you are warmer.';
}

function latestPing({ racers }: Meadow): string {
  const [latest] = racers
    .flatMap(({ name, ping, seeker }) => (ping && !seeker ? [{ name, ...ping }] : []))
    .toSorted((a, b) => b.tick - a.tick);
  return latest
    ? `${latest.name}: ${WARMTH_WORDS[latest.warmth]} at ${formatTile(latest.tile)}`
    : '';
}

/** On the side of the stage that the winners are not on. */
function bannerY(snapshot: RaceSnapshot): number {
  const goal = goalOf(snapshot.context.meadow);
  return goal && centreOf(goal).y < framingIn(snapshot).centre.y ? 290 : 62;
}

/** The words over the meadow. */
export function Signs({ actor, moment }: { actor: RaceActor; moment: Moment }): ReactNode {
  const lesson = useSelector(actor, lessonIn);
  const ping = useSelector(actor, ({ context }) => latestPing(context.meadow));
  const { racers, winners } = actor.getSnapshot().context.meadow;
  const names = racers.filter(({ seat }) => winners.includes(seat)).map(({ name }) => name);
  return (
    <>
      {moment === 'ready' && <Banner headline="Ready..." y={62} />}
      {moment === 'cheering' && (
        <Banner
          headline="Found!"
          detail={listNames(names)}
          tone="good"
          y={bannerY(actor.getSnapshot())}
        />
      )}
      {moment === 'racing' && lesson && <Hint text={lesson} y={88} />}
      {moment === 'roaming' && <Hint text="Wander as you like. To race, press {confirm}." y={88} />}
      <p role="status" className="visually-hidden">
        {ping}
      </p>
    </>
  );
}
