import { use, useMemo, type CSSProperties, type ReactNode } from 'react';
import { ScaleContext } from '../../../ui/render/Playfield';
import { useStore } from '../../../ui/useStore';
import { TILE } from '../../../world/model/tileMap';
import type { District } from '../model/district';
import { GUARD_KINDS, type GuardKindName } from '../model/guards/kinds';
import { kindAt, type GuardProps, type ViewProps } from './selectors';
import { pathOf, poolOf } from './tricks/patches';
import { VisionCone } from './VisionCone';

/** The share of a guard's range that reaches into the dark of a cut lantern. */
function reachInDark(kind: GuardKindName): number {
  const { needsLight, rangeByCover } = GUARD_KINDS[kind];
  return needsLight ? 0 : rangeByCover[1];
}

type Clips = Record<'dark' | 'light', CSSProperties>;

/** Clip paths for the dark of the cut lanterns and for all else, if any lantern is cut. */
function useClips({ view, district }: Omit<SensesProps, 'guards'>): Clips | undefined {
  const { pixels, ratio } = use(ScaleContext);
  const cut = useStore(view, ({ run }) => run.kit?.cut);
  return useMemo(() => {
    const lanterns = district.lanterns.filter(({ id }) => cut?.includes(id));
    if (lanterns.length === 0) return undefined;
    const side = (TILE * pixels) / ratio;
    const [width, height] = [district.map.width * side, district.map.height * side];
    const tiles = lanterns.flatMap((lantern) => poolOf(district, lantern));
    // Each tile is listed once, or two pools would cancel where they overlap.
    const pools = [...new Set(tiles.map((tile) => pathOf([tile], side)))].join('');
    // WebKit also clips to the element's own box, so that must cover the map.
    const box = { width, height, pointerEvents: 'none' } as const;
    return {
      dark: { ...box, clipPath: `path("${pools}")` },
      light: { ...box, clipPath: `path(evenodd, "M0 0H${width}V${height}H0z${pools}")` },
    };
  }, [district, cut, pixels, ratio]);
}

interface SensesProps extends ViewProps {
  district: District;
  guards: readonly GuardProps[];
}

/** What every guard senses. In the dark, a cone is drawn only as far as its guard can still see. */
export function Senses({ view, district, guards }: SensesProps): ReactNode {
  const clips = useClips({ view, district });
  const conesOf = (isChosen: (reach: number) => boolean, cover: 0 | 1 = 0): ReactNode =>
    guards
      .filter(({ post }) => isChosen(reachInDark(kindAt(post))))
      .map((guard) => <VisionCone key={guard.index} {...guard} cover={cover} />);
  return (
    <>
      <div style={{ position: 'absolute', ...clips?.light }}>{conesOf((reach) => reach < 1)}</div>
      {clips && (
        <div style={{ position: 'absolute', ...clips.dark }}>
          {conesOf((reach) => reach > 0 && reach < 1, 1)}
        </div>
      )}
      {conesOf((reach) => reach === 1)}
    </>
  );
}
