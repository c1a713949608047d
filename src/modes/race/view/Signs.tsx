import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { Banner } from '../../../ui/signs/Banner';
import { Hint } from '../../../ui/signs/Hint';
import { isPlatformLit } from '../../../world/model/search';
import { tileOf } from '../../../world/model/walker';
import { WARMTH_WORDS } from '../../../world/view/PingMark';
import { includesPerson } from '../model/match';
import { formatTile, type Meadow } from '../model/meadow';
import type { RaceActor } from '../model/raceMachine';
import { listNames } from '../model/seats';
import type { Moment, RaceSnapshot } from './selectors';

/** One lesson at a time, in a match's first round. */
function lessonIn({ context: { meadow, match } }: RaceSnapshot): string | null {
  const [first] = meadow.racers;
  if (!first || match.rounds > 0) return null;
  const { least, most } = meadow.tuning.ranges[match.range];
  if (first.path.length < 4) return `Find the platform, ${least} to ${most} blocks from the flag`;
  const here = tileOf(first.walker);
  if (meadow.world.platforms.some(({ x, z }) => isPlatformLit({ x, y: z }, here))) {
    return 'Stone! Run to its middle, three blocks in.';
  }
  if (!first.ping) return 'Ping with {confirm}: are you warmer?';
  const pings = meadow.marks.filter(({ seat }) => seat === first.seat).length;
  return pings === 1 ? 'The next ping compares with this one.' : null;
}

function latestPing({ racers }: Meadow): string {
  const [latest] = racers
    .flatMap(({ name, ping, seeker }) => (ping && !seeker ? [{ name, ...ping }] : []))
    .toSorted((a, b) => b.tick - a.tick);
  return latest
    ? `${latest.name}: ${WARMTH_WORDS[latest.warmth]} at ${formatTile(latest.tile)}`
    : '';
}

/** The words over the meadow. */
export function Signs({ actor, moment }: { actor: RaceActor; moment: Moment }): ReactNode {
  const lesson = useSelector(actor, lessonIn);
  const ping = useSelector(actor, ({ context }) => latestPing(context.meadow));
  const { meadow, match } = actor.getSnapshot().context;
  const { racers, winners } = meadow;
  const names = racers.filter(({ seat }) => winners.includes(seat)).map(({ name }) => name);
  return (
    <>
      {moment === 'ready' && (
        <Banner headline="Ready..." detail={`Round ${match.rounds + 1}`} y={62} />
      )}
      {moment === 'cheering' && (
        <Banner
          headline="Found!"
          detail={listNames(names)}
          tone={includesPerson(match, winners) ? 'good' : 'bad'}
          y={284}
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
