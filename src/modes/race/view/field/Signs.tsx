import { use, useRef, type ReactNode } from 'react';
import { listNames } from '../../../../engine/listNames';
import { useDraw, writeStyle } from '../../../../ui/render/live';
import { ViewportContext } from '../../../../ui/render/Playfield';
import { Banner } from '../../../../ui/signs/Banner';
import { Hint } from '../../../../ui/signs/Hint';
import { units } from '../../../../ui/units';
import { useStore } from '../../../../ui/useStore';
import { WARMTH_WORDS } from '../../../../world/view/PingMark';
import { showsPlatform } from '../../model/lantern';
import { includesPerson } from '../../model/match';
import { formatTile, racerIn } from '../../model/meadow';
import type { RaceView } from '../../model/raceView';
import { depthsOfPeople, isLost, type RaceProps } from '../selectors';
import styles from './Signs.module.css';

const HINT_Y = 88;
/** Someone whose feet are higher on the stage than this has their head or name under a hint. */
const CLEAR_OF_HINT = 190;
/** The top edge of a banner that is under the scores, and how far over the chat a low one's is. */
const BANNER = { top: 62, rise: 104 };

/** One lesson at a time, in a match's first round. */
function lessonIn(view: RaceView, seat: number): string | null {
  const own = racerIn(view, seat);
  if (!own || view.rounds > 0) return null;
  const { least, most } = view.span;
  if (own.path.length < 4) return `Find the platform, ${least}-${most} blocks from the flag`;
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

/** The words over the meadow, which keep clear of the people in it. */
export function Signs({ view, seat }: Pick<RaceProps, 'view' | 'seat'>): ReactNode {
  const phase = useStore(view, (now) => now.phase);
  const lesson = useStore(view, (now) => lessonIn(now, seat));
  const ping = useStore(view, latestPing);
  const viewport = use(ViewportContext);
  const low = viewport.safe.y + viewport.safe.height - BANNER.rise;
  const hints = useRef<HTMLDivElement>(null);
  useDraw(view, (now) => {
    const isClear = depthsOfPeople(now, viewport).every((y) => y >= CLEAR_OF_HINT);
    writeStyle(hints.current, 'visibility', isClear ? 'visible' : 'hidden');
  });
  // The round and its winners change only with the phase.
  const shown = view.get();
  const { racers, winners, rounds } = shown;
  const names = racers.filter((one) => winners.includes(one.seat)).map(({ name }) => name);
  const isAnyoneLow = depthsOfPeople(shown, viewport).some((y) => y > low);
  return (
    <div className={styles.signs} style={{ width: units(viewport.width) }}>
      {phase === 'ready' && (
        <Banner
          headline="Ready..."
          detail={rounds === 0 ? 'Find the hidden platform first' : `Round ${rounds + 1}`}
          y={BANNER.top}
        />
      )}
      {phase === 'cheering' && (
        <Banner
          headline="Found!"
          detail={listNames(names)}
          tone={isLost(shown) ? 'bad' : 'good'}
          y={isAnyoneLow ? BANNER.top : low}
        />
      )}
      <div ref={hints} className={styles.hints}>
        {phase === 'racing' && lesson && <Hint text={lesson} y={HINT_Y} />}
        {phase === 'roaming' && (
          <Hint text="Wander as you like. To race, press {confirm}." y={HINT_Y} />
        )}
      </div>
      <p role="status" className="visually-hidden">
        {ping}
      </p>
    </div>
  );
}
