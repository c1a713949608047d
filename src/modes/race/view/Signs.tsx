import type { ReactNode } from 'react';
import { Banner } from '../../../ui/signs/Banner';
import { Hint } from '../../../ui/signs/Hint';
import { useStore } from '../../../ui/useStore';
import { WARMTH_WORDS } from '../../../world/view/PingMark';
import { showsPlatform } from '../model/lantern';
import { includesPerson } from '../model/match';
import { formatTile, racerIn } from '../model/meadow';
import type { RaceView } from '../model/raceView';
import { listNames } from '../model/seats';
import type { RaceProps } from './selectors';

/** One lesson at a time, in a match's first round. */
function lessonIn(view: RaceView, seat: number): string | null {
  const own = racerIn(view, seat);
  if (!own || view.rounds > 0) return null;
  const { least, most } = view.span;
  if (own.path.length < 4) return `Find the platform, ${least} to ${most} blocks from the flag`;
  if (showsPlatform(own.lights.at(-1) ?? '')) return 'Stone! Run to its middle, three blocks in.';
  if (!own.ping) return 'Ping with {confirm}: are you warmer?';
  const pings = view.marks.filter((mark) => mark.seat === seat).length;
  return pings === 1 ? 'The next ping compares with this one.' : null;
}

function latestPing(view: RaceView): string {
  const [latest] = view.racers
    .flatMap(({ seat, name, ping }) =>
      ping && includesPerson(view, [seat]) ? [{ name, ...ping }] : [],
    )
    .toSorted((a, b) => b.tick - a.tick);
  return latest
    ? `${latest.name}: ${WARMTH_WORDS[latest.warmth]} at ${formatTile(latest.tile)}`
    : '';
}

/** The words over the meadow. */
export function Signs({ view, seat }: Pick<RaceProps, 'view' | 'seat'>): ReactNode {
  const phase = useStore(view, (now) => now.phase);
  const lesson = useStore(view, (now) => lessonIn(now, seat));
  const ping = useStore(view, latestPing);
  // The round and its winners change only with the phase.
  const shown = view.get();
  const { racers, winners, rounds } = shown;
  const names = racers.filter((one) => winners.includes(one.seat)).map(({ name }) => name);
  return (
    <>
      {phase === 'ready' && <Banner headline="Ready..." detail={`Round ${rounds + 1}`} y={62} />}
      {phase === 'cheering' && (
        <Banner
          headline="Found!"
          detail={listNames(names)}
          tone={includesPerson(shown, winners) ? 'good' : 'bad'}
          y={284}
        />
      )}
      {phase === 'racing' && lesson && <Hint text={lesson} y={88} />}
      {phase === 'roaming' && <Hint text="Wander as you like. To race, press {confirm}." y={88} />}
      <p role="status" className="visually-hidden">
        {ping}
      </p>
    </>
  );
}
