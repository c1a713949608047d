import { memo, use, type ReactNode } from 'react';
import { TOWN_TILES } from '../../../art/tiles';
import { Playfield } from '../../../ui/render/Playfield';
import { useStore } from '../../../ui/useStore';
import { centreOf } from '../../../world/model/geometry';
import { TILE } from '../../../world/model/tileMap';
import { GhostContext } from '../../../world/view/ghost';
import { PingMark } from '../../../world/view/PingMark';
import { Terrain } from '../../../world/view/Terrain';
import type { District } from '../model/district';
import styles from './Figures.module.css';
import { Furnishings } from './Furnishings';
import { GhostSprite } from './GhostSprite';
import { Guards } from './Guards';
import { at } from './placing';
import { PlatformSite } from './PlatformSite';
import { PlayerSprite } from './PlayerSprite';
import { RivalSprite } from './RivalSprite';
import { cameraIn, type ViewProps } from './selectors';
import { Senses } from './Senses';
import { AimPreview } from './tricks/AimPreview';
import { AimTags, ScissorsPrompt } from './tricks/AimTags';
import { Fittings } from './tricks/Fittings';
import { Rocks } from './tricks/Rocks';
import { Screens } from './tricks/Screens';
import { Theft } from './tricks/Theft';
import { useCulling } from './useCulling';
import { useGuardViews } from './useGuardViews';

function LatestPing({ view }: ViewProps): ReactNode {
  const ping = useStore(view, ({ run }) => run.hunt?.pings.at(-1));
  const isFirst = useStore(view, ({ run }) => run.hunt?.pings.length === 1);
  return (
    ping && (
      <div key={ping.tick} className={styles.ping} style={at(centreOf(ping.tile))}>
        <PingMark warmth={ping.warmth} isFirst={isFirst} />
      </div>
    )
  );
}

/** All that stands or moves on the map, from the ground up. */
function Things({ view, district }: ViewProps & { district: District }): ReactNode {
  const guards = useGuardViews(view, district.posts);
  const rival = useStore(view, ({ run }) => run.hunt?.rival.plan.look);
  const ghost = use(GhostContext);
  const { hasTricks } = district;
  return (
    <div ref={useCulling(view)}>
      <PlatformSite view={view} />
      {hasTricks && <Fittings view={view} district={district} />}
      <Furnishings view={view} district={district} />
      {hasTricks && <Screens view={view} />}
      <Senses view={view} district={district} guards={guards} />
      {hasTricks && <AimPreview view={view} district={district} />}
      <Guards guards={guards} />
      {rival && <RivalSprite view={view} look={rival} />}
      {ghost && <GhostSprite view={view} ghost={ghost} />}
      <PlayerSprite view={view} />
      {hasTricks && <Rocks view={view} />}
      {rival && <Theft view={view} />}
      {hasTricks && <ScissorsPrompt view={view} />}
      {hasTricks && <AimTags view={view} />}
      <LatestPing view={view} />
    </div>
  );
}

export const DistrictMap = memo(function DistrictMap({ view }: ViewProps): ReactNode {
  const district = useStore(view, ({ run }) => run.district);
  return (
    <Playfield snapTo={TILE}>
      <Terrain
        map={district.map}
        tilesUrl={TOWN_TILES}
        view={view}
        cameraIn={cameraIn}
        tickIn={({ run }) => run.tick}
      >
        <Things key={district.id} view={view} district={district} />
      </Terrain>
    </Playfield>
  );
});
