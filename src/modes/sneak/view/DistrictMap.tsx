import { useSelector } from '@xstate/react';
import { memo, use, type ReactNode } from 'react';
import { TOWN_TILES } from '../../../art/tiles';
import { Playfield } from '../../../ui/render/Playfield';
import { centreOf } from '../../../world/model/geometry';
import { TILE } from '../../../world/model/tileMap';
import { GhostContext } from '../../../world/view/ghost';
import { PingMark } from '../../../world/view/PingMark';
import { Terrain } from '../../../world/view/Terrain';
import type { SneakActor } from '../model/sneakMachine';
import styles from './Figures.module.css';
import { Furnishings } from './Furnishings';
import { GhostSprite } from './GhostSprite';
import { Guards } from './Guards';
import { at } from './placing';
import { PlatformSite, RivalSprite } from './PlatformSite';
import { PlayerSprite } from './PlayerSprite';
import { viewIn } from './selectors';

export const DistrictMap = memo(function DistrictMap({ actor }: { actor: SneakActor }): ReactNode {
  const district = useSelector(actor, ({ context }) => context.run.district);
  const rival = useSelector(actor, ({ context }) => context.run.hunt?.rival.plan.look);
  const ping = useSelector(actor, ({ context }) => context.run.hunt?.pings.at(-1));
  const ghost = use(GhostContext);
  return (
    <Playfield snapTo={TILE}>
      <Terrain map={district.map} tilesUrl={TOWN_TILES} actor={actor} viewIn={viewIn}>
        <div key={district.name}>
          <PlatformSite actor={actor} />
          <Furnishings actor={actor} district={district} />
          <Guards actor={actor} posts={district.posts} />
          {rival && <RivalSprite actor={actor} look={rival} />}
          {ghost && <GhostSprite actor={actor} ghost={ghost} />}
          <PlayerSprite actor={actor} />
          {ping && (
            <div key={ping.tick} className={styles.ping} style={at(centreOf(ping.tile))}>
              <PingMark warmth={ping.warmth} />
            </div>
          )}
        </div>
      </Terrain>
    </Playfield>
  );
});
