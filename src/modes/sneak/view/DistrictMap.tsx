import { useSelector } from '@xstate/react';
import { memo, type ReactNode } from 'react';
import { TOWN_TILES } from '../../../art/tiles';
import { Playfield } from '../../../ui/Playfield';
import { TILE } from '../../../world/model/tileMap';
import { Terrain } from '../../../world/view/Terrain';
import type { SneakActor } from '../model/sneakMachine';
import { Furnishings } from './Furnishings';
import { Guards } from './Guards';
import { PlayerSprite } from './PlayerSprite';
import { viewIn } from './selectors';

export const DistrictMap = memo(function DistrictMap({ actor }: { actor: SneakActor }): ReactNode {
  const district = useSelector(actor, ({ context }) => context.run.district);
  return (
    <Playfield snapTo={TILE}>
      <Terrain map={district.map} tilesUrl={TOWN_TILES} actor={actor} viewIn={viewIn}>
        <div key={district.name}>
          <Furnishings actor={actor} district={district} />
          <Guards actor={actor} posts={district.posts} />
          <PlayerSprite actor={actor} />
        </div>
      </Terrain>
    </Playfield>
  );
});
